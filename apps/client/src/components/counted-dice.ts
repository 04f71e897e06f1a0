import type { RollLine } from '@brink/events';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Which die gave the result, where only one did. It is read back from the total, so no rule is judged here. */
export function countedDie({ dice = [], reading, modifiers = [], total = 0 }: RollLine): number | null {
  if (reading === 'sum' || dice.length < 2) return null;
  const rolled = total - sum(modifiers.map(({ value }) => value));
  const units = sum(dice[0]?.faces ?? []) % 10;
  const index = dice.findIndex(({ faces }, place) =>
    reading === 'best' || place === 0
      ? sum(faces) === rolled
      : ((sum(faces) % 10) * 10 + units || 100) === rolled,
  );
  return index < 0 ? null : index;
}
