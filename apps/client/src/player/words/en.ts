export default {
  'player.needed': '<shown>{name}</shown> <unseen>is needed</unseen>',
  'player.switcher': 'Your characters',
  'player.calm': 'Nothing is asked of you. For now.',
  'player.back': 'Back',

  'player.away.notice': 'Brink rolls for you while you are away.',
  'player.away.back': 'I’m back',
  'player.away.switch': '{name} is away',
  'player.away.hint': 'Left out of group horrors; Brink makes any roll.',

  'player.chooser.heading': 'Who are you tonight?',
  'player.chooser.another': 'Another character',
  'player.chooser.name': 'Character’s name',
  'player.chooser.join': 'Join the party',
  'player.chooser.none-free':
    'No ready character is free. Bring your own, or wait here for the Keeper to hand you one.',
  'player.chooser.make': 'Make my own',
  'player.chooser.import': 'Import a sheet',
  'player.chooser.trait': '{label} {value}',

  'player.closed.heading': 'This seat is closed',
  'player.closed.advice': '{reason} Ask the Keeper for a new link.',

  'player.dock.next': 'Who is next',
  'player.dock.turn-to': 'Now for {name}',
  'player.dock.turn': '{name}’s turn',
  'player.dock.queued': '{count, plural, other {# more waiting after this}}',

  'player.finding.heading': 'Finding your seat',
  'player.finding.offline': 'The table does not answer yet. Is this device on its network?',

  'player.forget.warning':
    'Your seat and characters stay at the table. To come back you will need another device that holds the seat, or a new link from the Keeper.',
  'player.forget.confirm': 'Forget it',
  'player.forget.cancel': 'Keep it',

  'player.menu.open': 'Menu',
  'player.menu.heading': '{name}’s seat',
  'player.menu.chronicle-file': '{table} chronicle',
  'player.menu.sheet': '{name}’s sheet',
  'player.menu.buzz': 'Buzz when I am needed',
  'player.menu.another': 'Play another character',
  'player.menu.share': 'Use this seat on another device',
  'player.menu.replay': 'Replay the story',
  'player.menu.chronicle': 'Save the chronicle',
  'player.menu.forget': 'Forget this seat on this device',

  'player.outcome.label': 'What just happened',
  'player.outcome.less': 'Show less',
  'player.outcome.whole': 'Show every step',

  'player.party.heading': 'The party',
  'player.party.away': 'Away',
  'player.party.rolling': 'Rolling…',
  'player.party.choosing': 'Choosing…',

  'player.share.advice':
    'Scan this with your other device. Both stay in step. Whoever has this link plays as you and reads your whispers.',
  'player.share.qr-code': 'QR code of your seat’s link',
  'player.share.link': 'Your seat’s link',

  'player.sheet.yes': 'Yes',
  'player.sheet.no': 'No',
  'player.sheet.fetching': 'Fetching the sheet…',
  'player.sheet.hint': 'The card shows how things stand now. Only the Keeper can change the sheet.',

  'player.spoken.prompt': '{name}: {title}. {label}.',
  'player.spoken.whisper': 'A whisper from the Keeper.',
  'player.spoken.roll': '{label}: {total}, {outcome}.',
  'player.spoken.outcome': '{label}: {outcome}.',

  'player.story.heading': 'The story so far',
  'player.story.fetching': 'Fetching the story…',
  'player.story.try-again': 'Try again',
  'player.story.undone': 'undone',
  'player.story.earlier': 'Earlier',

  'player.title.idle': '{table} · Brink',
  'player.title.owing': '● Your turn · {table} · Brink',

  'player.trouble.offline': 'Out of touch with the table. Your taps are kept.',
  'player.trouble.waiting': 'The table cannot save just now. Your taps are kept.',
  'player.trouble.archived': 'This table is archived: it can be read, but not played.',

  'player.whispers.sealed':
    '{count, plural, =1 {A whisper from the Keeper} other {# whispers from the Keeper}}',
  'player.whispers.private': 'For your eyes only',
  'player.whispers.put-away': 'Put it away',
} as const;
