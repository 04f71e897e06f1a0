export default {
  'dice.fixed': 'Fixed',
} as const;
