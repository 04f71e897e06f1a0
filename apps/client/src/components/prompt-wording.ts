import type { Die, Prompt } from '@brink/events';

/** With a bonus or penalty, every die after the first gives only a tens digit. */
export const isTensDie = ({ reading }: Prompt, index: number): boolean =>
  index > 0 && (reading === 'bonus' || reading === 'penalty');

export const dieName = ({ label, sides }: Die): string => (label ? `${label} d${sides}` : `d${sides}`);

function sumOf(dice: Die[]): string {
  const runs: { die: Die; count: number }[] = [];
  for (const die of dice) {
    const last = runs.at(-1);
    if (last?.die.sides === die.sides && last.die.subtracted === die.subtracted) last.count += 1;
    else runs.push({ die, count: 1 });
  }
  return runs
    .map(({ die, count }) => `${die.subtracted ? '−' : '+'} ${count > 1 ? count : ''}d${die.sides}`)
    .join(' ')
    .replace(/^\+ /, '');
}

/** The dice of a roll, as "2d6", "d8 and d6, keep the best" or "d100 with a bonus die". */
export function diceText({ dice = [], reading, entered }: Prompt): string {
  if (entered) return `${dice.map(dieName).join(' and ')} again`;
  const extra = dice.length - 1;
  if (!extra || !reading || reading === 'sum') return sumOf(dice);
  if (reading === 'best') return `${dice.map(dieName).join(' and ')}, keep the best`;
  return `d100 with ${extra === 1 ? `a ${reading} die` : `${extra} ${reading} dice`}`;
}
