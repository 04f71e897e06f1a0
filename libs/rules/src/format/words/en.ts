export default {
  sentence: '{words}',
  'sentence.numbers': '{words}',
  'sentence.either': '{words}',
  'sentence.plain': '{plain}',
  'title.disorder': '{title}',
  'history.undone': 'Undone: {subject}',
  'history.redone': 'Redone: {subject}',
  'history.corrected': 'Corrected: {subject}',
  'history.uncorrected': 'Correction withdrawn: {subject}',
  'history.rewound': 'The story is rewound',
  'history.unrewound': 'Undone: The story is rewound',
} as const;
