export default {
  'shell.title': 'Brink',
  'shell.no-page.heading': 'There is no such page',
  'shell.no-page.advice': 'Check the link that you were given.',
  'shell.no-key.heading': 'This link has lost its key',
  'shell.no-key.advice': 'Open the whole link again, with the part after the # sign.',
  'shell.not-loaded.heading': 'Brink did not load',
  'shell.not-loaded.advice': 'Check the connection, then reload this page.',
} as const;
