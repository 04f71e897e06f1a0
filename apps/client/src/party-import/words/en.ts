export default {
  'party-import.files': 'Choose character files, or drop them here',
  'party-import.formats': 'JSON from a character builder or virtual tabletop, or CSV',
  'party-import.paste': 'Or paste spreadsheet rows, with their headings',
  'party-import.name-heading': 'Name',
  'party-import.reading': 'Reading…',
  'party-import.found': '{count, plural, other {# found}} · nothing is stored yet',
  'party-import.file-fault': '{file} — {reason}',
  'party-import.yes': 'Yes',
  'party-import.no': 'No',
  'party-import.add': '{count, plural, one {Add # character} other {Add # characters}}',
} as const;
