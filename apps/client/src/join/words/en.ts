export default {
  'join.title': 'Join {table} · Brink',
  'join.finding': 'Finding the table',
  'join.withdrawn.heading': 'This invitation no longer works',
  'join.withdrawn.advice': 'Ask the Keeper for the current link or QR code.',
  'join.no-answer': 'The table did not answer',
  'join.try-again': 'Try again',
  'join.invited': '<lead>You are invited to</lead> <heading>{table}</heading>',
  'join.name.label': 'Your name',
  'join.name.hint': 'Your own name, not your character’s. This device will remember your seat.',
  'join.name.missing': 'Type a name first.',
  'join.take-seat': 'Take a seat',
} as const;
