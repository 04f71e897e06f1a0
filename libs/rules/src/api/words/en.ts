export default {
  'horror.name': 'Horror',
  'horror.unnamed': 'A horror',
  'table.struck-entry': 'Not used at this table',
  'fault.in': '{field}: {fault}',
} as const;
