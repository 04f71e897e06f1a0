export default {
  'ui.dialog.close': 'Close',
  'ui.toast.dismiss': 'Dismiss',
  'ui.qr-code': 'QR code',

  'ui.link.label': 'Link',
  'ui.link.copy': 'Copy',
  'ui.link.copy-named': 'Copy: {label}',
  'ui.link.copied': 'Copied.',
  'ui.link.selected': 'The link is selected: copy it from there.',

  'ui.status.connecting': 'Connecting',
  'ui.status.live': 'Live',
  'ui.status.offline': 'Offline',
  'ui.status.waiting': 'Not saving',
  'ui.status.closed': 'Closed',
  'ui.status.unsent': '{count, plural, other {# to send}}',

  'ui.field.raise': 'Raise {label}',
  'ui.field.lower': 'Lower {label}',
  'ui.field.optional': 'optional',
  'ui.field.example': 'e.g. {example}',
  'ui.field.no-die': 'None',
  'ui.field.choose': 'Choose…',

  'ui.card.retired': 'Retired',
  'ui.card.out': 'Out of play',
  'ui.card.away': 'Away',
  'ui.card.more': '{count, plural, other {+# more}}',
  'ui.card.secret': 'secret',
  'ui.card.trace': '{gauge} of late: {values}',

  'ui.actions.others': 'Other things you can do',
  'ui.actions.barred': 'Not possible now ({count, number})',
  'ui.actions.not-fetched': 'The actions could not be fetched. They come again when the table next moves.',

  'ui.dice.named': '{label} {die}',
  'ui.dice.numbered': '{die}, die {place, number}',
  'ui.dice.again': '{dice} again',
  'ui.dice.best': '{dice}, keep the best',
  'ui.dice.bonus': '{count, plural, one {{die} with a bonus die} other {{die} with # bonus dice}}',
  'ui.dice.penalty': '{count, plural, one {{die} with a penalty die} other {{die} with # penalty dice}}',

  'ui.keypad.erase': 'Erase',
  'ui.keypad.number': 'The number rolled, 1 to {sides, number}',
  'ui.keypad.enter': 'Enter',

  'ui.prompt.secret': 'in secret',
  'ui.prompt.aced': '<b>An ace!</b> So far {faces}',
  'ui.prompt.needs': 'needs <b>{need}</b>',
  'ui.prompt.needs-named': 'needs <b>{need}</b> ({name})',
  'ui.prompt.keepers': 'This one is the Keeper’s.',
  'ui.prompt.kept': 'Your answer is kept, and goes as soon as the table is back.',
  'ui.prompt.own-words': 'In your own words',
  'ui.prompt.answer': 'Answer',
  'ui.prompt.let-brink-roll': 'Let Brink roll',
  'ui.prompt.use-real-dice': 'Use real dice',
  'ui.prompt.roll': 'Roll',
  'ui.prompt.roll-optional': 'Yes, roll',

  'ui.roll.real-dice': 'real dice',
  'ui.roll.again': 'rolled again',
  'ui.roll.supplied': 'rolled by Brink',
  'ui.roll.needs':
    '{passes, select, atMost {needs <b>{value}</b> or less} other {needs <b>{value}</b> or more}}',
  'ui.roll.needs-named':
    '{passes, select, atMost {needs <b>{value}</b> or less ({name})} other {needs <b>{value}</b> or more ({name})}}',
  'ui.roll.ace': 'ace+',
  'ui.roll.aced-faces': '{earlier}, aced, {next}',
  'ui.roll.die': '{die}: {faces}',
  'ui.roll.die-spare': '{die}: {faces}, not counted',
  'ui.roll.die-aced': '{die}: {faces}, making {total, number}',
  'ui.roll.die-aced-spare': '{die}: {faces}, making {total, number}, not counted',

  'ui.log.keeper-only': 'Keeper only',
  'ui.log.private': 'private',
  'ui.log.undone': 'undone',
  'ui.log.amended': 'amended',
  'ui.log.amended-named': 'Amended: what “{title}” was',
  'ui.log.was': 'was',
  'ui.log.now': 'now',
  'ui.log.spared':
    '{count, plural, one {{names} was taken out of this.} other {{names} were taken out of this.}}',
  'ui.log.spared-unnamed':
    '{count, plural, one {# character was taken out of this.} other {# characters were taken out of this.}}',
  'ui.log.chosen-by-brink': 'chosen by Brink',
  'ui.log.further':
    '{total, plural, one {Show {count, number} more of # line} other {Show {count, number} more of # lines}}',
} as const;
