export default {
  'author.keeper': 'Keeper',
  'author.player': 'A player',
  'author.host': 'Host',
  'entry.unseen': 'Play moves on',
} as const;
