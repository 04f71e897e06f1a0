// Apart from the schemas, so that a page can use these without loading zod.
export const LIMITS = {
  characters: 200,
  seats: 100,
  preparedHorrors: 500,
  nameLength: 200,
  textLength: 20_000,
  commandBytes: 64 * 1024,
  /** Horrors and actions waiting on one character. */
  queuedActions: 50,
  /** Steps of the rules in one command, so that no table stalls another. */
  stepsPerCommand: 200_000,
  secondsPerAdvance: 10 * 366 * 86_400,
} as const;
