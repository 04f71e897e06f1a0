import { type Field, LIMITS, type SystemInfo, type Values } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { DICE_LIMITS, formatDice, formatLoss, parseDice, parseLoss } from '../dice/notation.ts';
import { DIE_LETTER, LOSS_WORDS, OCCASION_WORDS, plainSigns, WRAPPING } from '../dice/spelling.ts';
import { sentences, signed } from '../words/phrases.ts';
import { m } from './messages.ts';

const LONGEST_LINE = 2 * LIMITS.nameLength;
const QUOTE_IT = m('horror-line.quote-it');

const TERM = String.raw`(?:(?:\d+|\d\d? )?${DIE_LETTER}(?:\d+|%)|\d+${DIE_LETTER}(?![a-z])|\d+)`;
const SUM = String.raw`${TERM}(?: *[+-] *${TERM})*`;
/** It takes in unfinished notation too, such as `0/` or `1d`, so that the fault is named. */
const NOTATION = new RegExp(String.raw`(?<![a-z\d])(?:san|sc)?(${SUM}(?: */ *(?:${SUM})?)*\+?)`, 'giu');
const HAS_DIE_OR_SLASH = new RegExp(`/|${DIE_LETTER}`, 'iu');
const EDGE = String.raw`[ ,;:.。、\-${WRAPPING}]`;
const LABEL_AT_END = new RegExp(`(?<![a-z])${LOSS_WORDS}${EDGE}*$`, 'iu');
const LABEL_AT_START = new RegExp(`^${EDGE}*${LOSS_WORDS}`, 'iu');
const OCCASION = new RegExp(`^${EDGE}*${OCCASION_WORDS} *(?:(?:an?|the) |(?:it|them|one)${EDGE}*$)?`, 'iu');
const ONLY_AN_ARTICLE = /^(?:an?|the)$/i;

const squeeze = (text: string): string => plainSigns(text).replace(/ +/g, ' ').trim();
const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Drops the punctuation, and any bracket left unpaired, that stood between a name and its numbers. */
function trimName(text: string): string {
  const name = text.replace(/^[ ,;:.。、*\p{Pe}-]+|[ ,;:.。、*\p{Ps}-]+$/gu, '');
  return /^["“„«「『](.*)["”“»」』]$/.exec(name)?.[1]?.trim() ?? name;
}

function wordsFor({ key, label, aliases = [] }: Field): string {
  const firstWordOfKey = key.split(/(?=[A-Z])/)[0] ?? key;
  return [label, ...aliases, key, firstWordOfKey].map(literally).join('|');
}

function inRange(field: Field, digits: string): number {
  const value = Number(digits) || 0;
  const { label, min = -Infinity, max = Infinity } = field;
  if (value < min || value > max)
    throw new Refusal(
      'invalid',
      sentences(m('horror-line.out-of-range', { field: label, min, max, typed: digits }), QUOTE_IT),
    );
  return value;
}

/** One line being taken apart. What no field claims is the horror's name. */
class Line {
  readonly values: Values = {};
  readonly notation: Field | undefined;
  /** The field that a number on its own goes to. Beside a loss, such a number would be part of the loss. */
  private readonly number: Field | undefined;

  constructor(private readonly fields: Field[]) {
    this.notation = fields.find(({ kind }) => kind === 'loss' || kind === 'dice');
    this.number = this.notation?.kind === 'loss' ? undefined : fields.find(({ kind }) => kind === 'integer');
  }

  /** Fills `values`, and returns the name. */
  read(text: string): string {
    const [, quoted, rest] =
      /^["“„«「『]([^"”“»」』]*\p{L}{2}[^"”“»」』/]*)["”“»」』](.*)$/u.exec(text) ?? [];
    if (quoted && rest !== undefined && !quoted.includes('/')) return `${quoted} ${this.read(rest)}`.trim();

    const sides = this.takeNotation(text);
    if (!sides) return this.takeFromEnd(text, true);
    const after = this.takeFromEnd(sides.after.replace(LABEL_AT_START, ''), false);
    const before = this.takeFromEnd(sides.before.replace(LABEL_AT_END, ''), true);
    if (before && OCCASION.test(after)) return before;
    return `${before} ${trimName(after.replace(OCCASION, ''))}`.trim();
  }

  private takeNotation(text: string): { before: string; after: string } | null {
    const found = [...text.matchAll(NOTATION)].filter(([, dice = '']) => HAS_DIE_OR_SLASH.test(dice));
    // "3D" in a name is no notation, if there is a finished one.
    const finished = found.filter(([whole]) => /[\d%]$/.test(whole));
    if (!this.notation) {
      const [dice] = finished[0] ?? [];
      if (dice) throw new Refusal('invalid', sentences(m('horror-line.no-dice', { typed: dice }), QUOTE_IT));
      return null;
    }
    const [match, second] = finished.length > 0 ? finished : found;
    if (!match) return null;
    if (second)
      throw new Refusal(
        'invalid',
        m('horror-line.two-amounts', { first: match[1] ?? '', second: second[1] ?? '' }),
      );

    const whole = match[1] ?? '';
    const lead = /^\d+ - /.exec(whole)?.[0] ?? this.numberOfName(whole);
    // A sign that stands apart from the dice and against its number, as in `2d6 -2`, is not theirs.
    const tail = (this.number && / [+-]\d+$/.exec(whole)?.[0]) ?? '';
    const after = text.slice(match.index + match[0].length);
    const stray = /^(?:[a-z]+|[.,]\d+| *[x×*] *\d+)/i.exec(after)?.[0] ?? '';
    this.setNotation(this.notation, whole.slice(lead.length, whole.length - tail.length) + stray);
    return { before: text.slice(0, match.index) + lead, after: tail + after };
  }

  /** In `Room 42 d6`, 42 is too many dice to be their count. */
  private numberOfName(notation: string): string {
    const [lead = '', count] = /^(\d+) (?=\p{L})/u.exec(notation) ?? [];
    return Number(count) > DICE_LIMITS.dice ? lead : '';
  }

  private setNotation({ key, kind }: Field, text: string): void {
    this.values[key] = kind === 'loss' ? formatLoss(parseLoss(text)) : formatDice(parseDice(text));
  }

  /** Takes switches and numbers off the end of `text`, one at a time, and returns what is left. */
  private takeFromEnd(text: string, isName: boolean): string {
    const left = this.takeSwitch(text, isName) ?? this.takeNamedNumber(text) ?? this.takeNumber(text);
    return left === null ? trimName(text) : this.takeFromEnd(left, isName);
  }

  private takeSwitch(text: string, isName: boolean): string | null {
    for (const field of this.unfilled('switch')) {
      const pattern = new RegExp(
        String.raw`(?:^|(?<=[ ,;]))[(\[]?(not? )?(?:${wordsFor(field)})[)\]]?[ ,;.]*$`,
        'iu',
      );
      const match = pattern.exec(text);
      if (!match) continue;
      const left = text.slice(0, match.index);
      // "Swamp Creature" and "the creature" are names.
      const capitalised = /^\p{Lu}/u.test(match[0]) && !/\d\W*$/.test(left);
      if (isName && (capitalised || !left.trim() || ONLY_AN_ARTICLE.test(left.trim()))) continue;
      this.values[field.key] = !match[1];
      return left;
    }
    return null;
  }

  private takeNamedNumber(text: string): string | null {
    for (const field of this.unfilled('integer')) {
      const words = wordsFor(field);
      const match = new RegExp(
        String.raw`(?:^| )(?:(?:${words})[ :=]*([+-]?\d+)|([+-]?\d+) (?:${words}))[ ,;.]*$`,
        'iu',
      ).exec(text);
      if (!match) continue;
      this.values[field.key] = inRange(field, match[1] ?? match[2] ?? '');
      return text.slice(0, match.index);
    }
    return null;
  }

  private takeNumber(text: string): string | null {
    const match = /(?:^|(?<=[ ,;:]))[([]?([+-]?)(\d+)[)\]]?[ ,;.]*$/.exec(text);
    if (!match) return null;
    const [, sign = '', digits = ''] = match;
    const { number, notation, values } = this;
    // Where a number can be negative it is written with its sign, so the 13 of "Ward 13" stays in the name.
    if (
      number &&
      !(number.key in values) &&
      (sign || digits === '0' || (number.min ?? 0) >= 0) &&
      (sign || !notation)
    )
      values[number.key] = inRange(number, sign + digits);
    else if (notation && !(notation.key in values) && !sign && digits.length <= 2)
      this.setNotation(notation, digits);
    else if (sign) throw new Refusal('invalid', m('horror-line.stray', { typed: sign + digits }));
    else return null;
    return text.slice(0, match.index).replace(LABEL_AT_END, (label) => (notation ? '' : label));
  }

  private unfilled(kind: Field['kind']): Field[] {
    return this.fields.filter((field) => field.kind === kind && !(field.key in this.values));
  }
}

/**
 * Turns one typed line, such as `ghoul 0/1d6 mythos`, into a horror for `horror.call`. A line with no dice can name a
 * prepared or starter horror. Throws an `invalid` Refusal that says what is wrong or missing.
 */
export function readHorrorLine(info: SystemInfo, line: string, prepared: Values[] = []): Values {
  const example = info.exampleLine;
  if (line.length > LONGEST_LINE)
    throw new Refusal('invalid', m('horror-line.too-long', { most: LONGEST_LINE }));
  const text = squeeze(line);
  if (!text) throw new Refusal('invalid', m('horror-line.empty', { example }));

  const known = (name: string): Values | undefined =>
    [...prepared, ...info.horrors].find(
      (horror) => squeeze(String(horror.name)).toLowerCase() === name.toLowerCase(),
    );
  const whole = known(text);
  if (whole) return { ...whole };

  const parts = new Line(info.horror);
  const name = parts.read(text);
  if (name.length > LIMITS.nameLength)
    throw new Refusal('invalid', m('horror-line.name-too-long', { most: LIMITS.nameLength }));
  const base = parts.notation && parts.notation.key in parts.values ? undefined : known(name);
  const unnamed = info.horror.find(({ key }) => key === 'name')?.initial;
  const horror: Values = { name: name || unnamed, ...base, ...parts.values };

  const missing = info.horror.find(({ key, required }) => required && horror[key] === undefined);
  if (missing) throw new Refusal('invalid', m('horror-line.missing', { field: missing.label, example }));
  return horror;
}

function describeValue(field: Field, value: unknown): string | null {
  if (field.kind === 'switch') return value === true ? field.label : null;
  if (typeof value === 'number') {
    if (field.kind === 'die') return `${field.label} d${value}`;
    if (field.kind !== 'integer') return String(value);
    if ((field.min ?? 0) >= 0) return value === 0 && field.initial === 0 ? null : `${field.label} ${value}`;
    return value === 0 ? null : `${field.label} ${signed(value)}`;
  }
  if (typeof value !== 'string') return null;
  return field.options?.find(({ id }) => id === value)?.label ?? value;
}

/** A horror's numbers and switches in a few words, such as `0/1D6 · Mythos`. Empty if it has none. */
export function describeHorror(info: SystemInfo, horror: Values): string {
  return info.horror
    .filter(({ key, kind }) => key !== 'name' && kind !== 'lines')
    .flatMap((field) => describeValue(field, horror[field.key] ?? field.initial) ?? [])
    .join(' · ');
}
