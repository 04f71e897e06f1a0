export const CHARACTERS = ['ada', 'basil', 'cora', 'dmitri'];
export const FULL_SAN = 90;
/** A character who falls below this is restored, so that play never ends. */
export const LOW_SAN = 60;

export interface Result {
  character: string;
  roll: number;
  loss: number;
  san: number;
}

export function characterFor(check: number): string {
  return CHARACTERS[check % CHARACTERS.length]!;
}

export function startingParty(): Record<string, number> {
  return Object.fromEntries(CHARACTERS.map((character) => [character, FULL_SAN]));
}

/** All the rules that the peers have: a roll above SAN loses a point. */
export function sanityCheck(
  character: string,
  before: number,
  roll = 1 + Math.floor(Math.random() * 100),
): Result {
  const loss = roll > before ? 1 : 0;
  return { character, roll, loss, san: before - loss < LOW_SAN ? FULL_SAN : before - loss };
}
