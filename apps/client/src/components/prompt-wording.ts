import type { Die, Prompt } from '@brink/events';
import { language } from '../shell/language.ts';
import { t } from './text.ts';

/** With a bonus or penalty, every die after the first gives only a tens digit. */
export const isTensDie = ({ reading }: Prompt, index: number): boolean =>
  index > 0 && (reading === 'bonus' || reading === 'penalty');

export const dieName = ({ label, sides }: Die): string =>
  label ? t('ui.dice.named', { label, die: `d${sides}` }) : `d${sides}`;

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
  const names = language.list(dice.map(dieName));
  if (entered) return t('ui.dice.again', { dice: names });
  const extra = dice.length - 1;
  if (!extra || !reading || reading === 'sum') return sumOf(dice);
  if (reading === 'best') return t('ui.dice.best', { dice: names });
  return t(`ui.dice.${reading}`, { die: 'd100', count: extra });
}
