import { type Die, Refusal } from '@brink/events';

/** Dice to add up, and a flat amount. The total is never below 0. */
export interface Dice {
  dice: Die[];
  bonus: number;
}

/** What passing and failing cost. With no `pass` there is no check, and `fail` is simply lost. */
export interface Loss {
  pass: Dice | null;
  fail: Dice;
}

export function parseDice(text: string): Dice {
  const parsed: Dice = { dice: [], bonus: 0 };
  for (const term of text.replaceAll(' ', '').split(/(?=[+-])/)) {
    const [, sign, amount, sides] = /^([+-]?)(\d{0,2})(?:d(\d{1,3}))?$/i.exec(term) ?? [];
    if (!amount && !sides) throw new Refusal('invalid', `"${term}" is neither dice nor a number`);
    if (!sides) parsed.bonus += Number(`${sign}${amount}`);
    else
      for (let left = Number(amount || 1); left > 0; left--)
        parsed.dice.push({ sides: Number(sides), ...(sign === '-' && { subtracted: true }) });
  }
  return parsed;
}

export function parseLoss(text: string): Loss {
  const [first = '', second] = text.split('/');
  return second === undefined
    ? { pass: null, fail: parseDice(first) }
    : { pass: parseDice(first), fail: parseDice(second) };
}

export function formatDice({ dice, bonus }: Dice): string {
  const terms = dice.map(({ sides, subtracted }) => `${subtracted ? '-' : '+'}1D${sides}`).join('');
  return `${terms}${bonus || !terms ? `${bonus < 0 ? '' : '+'}${bonus}` : ''}`.replace(/^\+/, '');
}

export function formatLoss({ pass, fail }: Loss): string {
  return pass ? `${formatDice(pass)}/${formatDice(fail)}` : formatDice(fail);
}
