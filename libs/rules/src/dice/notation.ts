import { type DieRule, LIMITS, type Message } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';
import { DIE_LETTER, LOSS_WORDS, OCCASION_WORDS, plainSigns, WRAPPING } from './spelling.ts';

/** Dice to add up, and a flat amount. The total is never below 0. */
export interface Dice {
  dice: DieRule[];
  bonus: number;
}

/** What passing and failing cost. With no `pass` there is no check, and `fail` is simply lost. */
export interface Loss {
  pass: Dice | null;
  fail: Dice;
}

export const DICE_LIMITS = { dice: 20, fewestSides: 2, mostSides: 100, flat: 999 } as const;

const TERM = new RegExp(String.raw`(\d*) *${DIE_LETTER} *(\d+|%)|(\d+)`, 'iuy');
/** A dash that leads into words is punctuation. */
const OPERATOR = / *(\+|-(?! +\p{L}{3})) */uy;
const OPENING = new RegExp(`[ ${WRAPPING}]*(?:\\+ *)?`, 'uy');
const SLASH = new RegExp(`[ ${WRAPPING}]*/`, 'uy');
const LABEL = new RegExp(String.raw`[ ${WRAPPING}]*(?:\p{L}[^:/]*:|${LOSS_WORDS}(?: +-(?= )| *=)?)`, 'iuy');
const CLOSING = new RegExp(`[ .,;!。、${WRAPPING}]*(?:- )?`, 'uy');
const KNOWN_REMARK = new RegExp(`^(?:${LOSS_WORDS}|${OCCASION_WORDS}|points?(?![a-z]))`, 'iu');
const MORE_NOTATION = new RegExp(String.raw`(?<!\p{L})\d*${DIE_LETTER}[\d%]+|\d+ */ *\d\w*`, 'iu');
/** `x 2`, `plus 1`, `to 3`: words that would change the amount. */
const ARITHMETIC = /^(?:\P{L}|\p{L}+ *\d)/u;
const LONE_DIE_LETTER = new RegExp(String.raw`^ *${DIE_LETTER}(?!\p{L})`, 'iu');

/** Reads one piece of notation from left to right. */
class Reader {
  private readonly text: string;
  private at = 0;
  private labelled = false;

  constructor(typed: string) {
    if (typed.length > LIMITS.nameLength)
      throw new Refusal('invalid', m('notation.too-long', { most: LIMITS.nameLength }));
    this.text = plainSigns(typed).trim();
    if (!this.text) throw new Refusal('invalid', m('notation.empty'));
    for (let label = this.take(LABEL); label; label = this.take(LABEL)) {
      this.refuseMoreNotation(label[0]);
      this.labelled = true;
    }
  }

  amount(): Dice {
    this.take(OPENING);
    const start = this.at;
    const amount: Dice = { dice: [], bonus: 0 };
    const subtracted: DieRule[] = [];
    let lowered = false;
    for (let sign: string | undefined = '+'; sign; sign = this.take(OPERATOR)?.[1]) {
      const [term, count, sides, flat] = this.take(TERM) ?? this.refuseMissingTerm();
      lowered ||= sign === '-';
      if (flat) amount.bonus += Number(sign + flat);
      else {
        const room = DICE_LIMITS.dice - amount.dice.length - subtracted.length;
        const die = { sides: this.sides(term, sides) };
        for (let left = this.count(term, count, room); left > 0; left--)
          if (sign === '-') subtracted.push({ ...die, subtracted: true });
          else amount.dice.push({ ...die });
      }
      if (Math.abs(amount.bonus) > DICE_LIMITS.flat)
        this.refuse(m('notation.too-large', { part: term, most: DICE_LIMITS.flat }));
    }
    if (lowered && amount.dice.length === 0 && (subtracted.length === 0 || amount.bonus <= 0))
      this.refuse(m('notation.range', { part: this.text.slice(start, this.at) }));
    amount.dice.push(...subtracted);
    return amount;
  }

  slash(): boolean {
    return this.take(SLASH) !== null;
  }

  /** Only a remark may follow, such as a stat block's "to see it". */
  end(): void {
    if (this.at === this.text.length) return;
    const rest = this.text.slice(this.at);
    if (LONE_DIE_LETTER.test(rest)) this.refuse(m('notation.no-sides'));
    this.take(CLOSING);
    const remark = this.text.slice(this.at);
    if (!remark) return;
    const isRemark = KNOWN_REMARK.test(remark) || (this.labelled && !/^[a-z]/i.test(rest));
    if (!isRemark || ARITHMETIC.test(remark)) this.refuse(m('notation.stray', { part: rest.trim() }));
    this.refuseMoreNotation(remark);
  }

  refuse(fault: Message): never {
    throw new Refusal('invalid', m('notation.fault', { typed: this.text, fault }));
  }

  private count(term: string, digits: string | undefined, room: number): number {
    const count = digits ? Number(digits) : 1;
    if (count === 0) this.refuse(m('notation.no-dice', { part: term.trim() }));
    if (count > room) this.refuse(m('notation.too-many', { part: term.trim(), most: DICE_LIMITS.dice }));
    return count;
  }

  private sides(term: string, digits: string | undefined): number {
    const { fewestSides, mostSides } = DICE_LIMITS;
    const sides = digits === '%' ? 100 : Number(digits);
    if (sides < fewestSides || sides > mostSides)
      this.refuse(m('notation.no-such-die', { part: term.trim(), fewest: fewestSides, most: mostSides }));
    return sides;
  }

  private refuseMissingTerm(): never {
    const rest = this.text.slice(this.at);
    if (!rest) this.refuse(m('notation.unfinished', { part: this.text }));
    if (/^- *\d/.test(rest)) this.refuse(m('notation.negative', { part: rest }));
    this.refuse(m('notation.misplaced', { part: rest }));
  }

  private refuseMoreNotation(words: string): void {
    const [more] = MORE_NOTATION.exec(words) ?? [];
    if (more) this.refuse(m('notation.second-amount', { part: more }));
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}

const USUAL = /^(?:([1-9])D([2-9]|[1-9]\d|100)([+-][1-9])?|(\d\d?))$/;

/** Stored notation is read again on every roll, and nearly all of it is one canonical term. */
function usualDice(text: string): Dice | null {
  const match = USUAL.exec(text);
  if (!match) return null;
  const dice: DieRule[] = [];
  for (let left = Number(match[1] ?? 0); left > 0; left--) dice.push({ sides: Number(match[2]) });
  return { dice, bonus: Number(match[3] ?? match[4] ?? 0) };
}

/** Reads an amount such as `2d4+1`, or throws an `invalid` Refusal that points at the fault. */
export function parseDice(text: string): Dice {
  const usual = usualDice(text);
  if (usual) return usual;
  const reader = new Reader(text);
  const amount = reader.amount();
  if (reader.slash()) reader.refuse(m('notation.slash'));
  reader.end();
  return amount;
}

/** Reads `0/1D6`, or a lone amount that is lost with no check. */
export function parseLoss(text: string): Loss {
  const slash = text.indexOf('/');
  const pass = slash < 0 ? null : usualDice(text.slice(0, slash));
  const fail = usualDice(text.slice(slash + 1));
  if (fail && (pass || slash < 0)) return { pass, fail };

  const reader = new Reader(text);
  const first = reader.amount();
  const loss = reader.slash() ? { pass: first, fail: reader.amount() } : { pass: null, fail: first };
  if (reader.slash()) reader.refuse(m('notation.second-slash'));
  reader.end();
  return loss;
}

/** The canonical spelling, such as `2D6+1`. */
export function formatDice({ dice, bonus }: Dice): string {
  let terms = '';
  let count = 0;
  for (const [index, { sides, subtracted }] of dice.entries()) {
    count++;
    const next = dice[index + 1];
    if (next?.sides === sides && !next.subtracted === !subtracted) continue;
    terms += `${subtracted ? '-' : '+'}${count}D${sides}`;
    count = 0;
  }
  if (!terms.startsWith('+')) return `${bonus}${terms}`;
  return `${terms.slice(1)}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

export function formatLoss({ pass, fail }: Loss): string {
  return pass ? `${formatDice(pass)}/${formatDice(fail)}` : formatDice(fail);
}
