import type { Message, Rolled, Tone } from '@brink/events';
import { dequal } from 'dequal';
import { declarationOf, isFact } from '../words/catalogue.ts';
import { packMessage, type Stored, unpackMessage } from './defaults.ts';

type Die = Rolled['dice'][number];
type Modifier = Rolled['modifiers'][number];

const DIE = /^d\d+!?$/;

/** Of several dice from which the best is taken, the first is called as its roll is. */
const usualLabel = ({ reading, label }: Rolled, index: number): Message | undefined =>
  reading === 'best' && index === 0 ? label : undefined;

/** As `{ d100: 85 }`. One that aces has a `!`. */
function packDie({ sides, faces, label, aces, subtracted }: Die, usual: Message | undefined): Stored {
  const stored: Stored = { [`d${sides}${aces ? '!' : ''}`]: faces.length === 1 ? faces[0] : faces };
  if (aces === false) stored.aces = aces;
  if (subtracted !== undefined) stored.subtracted = subtracted;
  if (!dequal(label, usual)) stored.label = label ? packMessage(label) : null;
  return stored;
}

function unpackDie(stored: Stored, usual: Message | undefined): Die {
  const die = { faces: [], sides: 0 } as Die;
  for (const key in stored) {
    if (key === 'aces' || key === 'subtracted') die[key] = stored[key] as boolean;
    else if (key !== 'label') {
      [die.sides, die.faces] = [parseInt(key.slice(1)), [stored[key] as number].flat()];
      if (key.endsWith('!')) die.aces = true;
    }
  }
  const { label = usual } = stored;
  if (label) die.label = unpackMessage(label);
  return die;
}

/** As `{ 'cause.wounds': -1 }`, where there is no more to it. */
function packModifier({ value, cause, ...more }: Modifier): Stored {
  const packed = packMessage(cause);
  return typeof packed === 'string' && !Object.keys(more).length
    ? { [packed]: value }
    : { value, cause: packed, ...more };
}

function unpackModifier(stored: Stored): Modifier {
  const [[type, value] = [], ...more] = Object.entries(stored);
  return (
    more.length ? { ...stored, cause: unpackMessage(stored.cause) } : { value, cause: { type } }
  ) as Modifier;
}

const usualTone = (outcome: Message): Tone =>
  (isFact(outcome) && declarationOf(outcome.type).tone) || 'plain';

/** The total, where it is no more than the dice and modifiers added up. */
function usualTotal({ dice, reading, modifiers }: Rolled): number {
  const shown = dice.map(({ faces }) => faces.reduce((sum, face) => sum + face, 0));
  const read = reading === 'best' ? Math.max(...shown) : shown.reduce((sum, each) => sum + each, 0);
  return modifiers.reduce((sum, { value }) => sum + value, read);
}

export function packRoll(roll: Rolled): Stored {
  const { reading } = roll;
  const stored: Stored = { roll: roll.step, label: packMessage(roll.label) };
  const dice = roll.dice.map((die, index) => packDie(die, usualLabel(roll, index)));
  if (reading === 'best') stored.best = dice;
  else if (dice.length === 1 && Object.keys(dice[0]!).length === 1) Object.assign(stored, dice[0]);
  else stored.dice = dice;
  if (reading !== 'sum' && reading !== 'best') stored.reading = reading;
  if (roll.modifiers.length) stored.modifiers = roll.modifiers.map(packModifier);
  if (roll.total !== usualTotal(roll)) stored.total = roll.total;
  if (roll.target) {
    stored[roll.target.passes] = roll.target.value;
    if (roll.target.label) stored.against = packMessage(roll.target.label);
  }
  stored.outcome = packMessage(roll.outcome);
  if (roll.tone !== usualTone(roll.outcome)) stored.tone = roll.tone;
  return stored;
}

/** Completes `roll`, which has its label and outcome already. */
export function unpackRoll(stored: Stored, roll: Rolled): void {
  const lone = Object.keys(stored).find((key) => DIE.test(key));
  const dice = (lone ? [{ [lone]: stored[lone] }] : (stored.best ?? stored.dice)) as Stored[];
  roll.reading = (stored.best ? 'best' : (stored.reading ?? 'sum')) as Rolled['reading'];
  roll.dice = dice.map((die, index) => unpackDie(die, usualLabel(roll, index)));
  roll.modifiers = ((stored.modifiers ?? []) as Stored[]).map(unpackModifier);
  roll.total = (stored.total as number | undefined) ?? usualTotal(roll);
  roll.tone = (stored.tone ?? usualTone(roll.outcome)) as Tone;
  const passes = 'atMost' in stored ? 'atMost' : 'atLeast';
  if (passes in stored) {
    roll.target = { value: stored[passes] as number, passes };
    if (stored.against) roll.target.label = unpackMessage(stored.against);
  }
}
