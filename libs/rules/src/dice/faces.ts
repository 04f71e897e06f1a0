import type { DieRule, Message } from '@brink/events';
import { userText } from '../words/catalogue.ts';
import { eachOf } from '../words/phrases.ts';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';

/** For each die of a roll, the faces that it showed: more than one if it aced. */
export type Faces = number[][];

/** A face from 1 to `sides`, each as likely as the others. */
export type Random = (sides: number) => number;

const isOwed = (die: DieRule, shown: number[] = []): boolean =>
  !shown.length || (!!die.aces && shown.at(-1) === die.sides);

const isOnDie = (die: DieRule, face: number): boolean => face >= 1 && face <= die.sides;

/** Whether the dice could have shown these faces, though they may not have finished. */
export function couldShow(dice: readonly DieRule[], faces: Faces): boolean {
  return (
    dice.length === faces.length &&
    dice.every((die, index) =>
      faces[index]?.every((face, at, all) => isOnDie(die, face) && isOwed(die, all.slice(0, at))),
    )
  );
}

export const owedDice = (dice: readonly DieRule[], faces: Faces = []): DieRule[] =>
  dice.filter((die, index) => isOwed(die, faces[index]));

/** Rolls whatever is still owed. */
export function rollDice(dice: readonly DieRule[], random: Random, soFar: Faces = []): Faces {
  return dice.map((die, index) => {
    const shown = [...(soFar[index] ?? [])];
    while (isOwed(die, shown)) shown.push(random(die.sides));
    return shown;
  });
}

const listed = (dice: readonly DieRule[]): Message => eachOf(dice.map(({ sides }) => userText(`d${sides}`)));

function refuseFaces(fault: Message): never {
  throw new Refusal('invalid', m('faces.fault', { field: 'faces', fault }));
}

function checkedFace(die: DieRule, face: number | undefined): number {
  if (face !== undefined && isOnDie(die, face)) return face;
  const shape = { die: `d${die.sides}`, sides: die.sides };
  refuseFaces(face === undefined ? m('faces.missing', shape) : m('faces.not-on-die', { face, ...shape }));
}

/** Adds real dice: one face for each die that is owed. */
export function enterFaces(dice: readonly DieRule[], entered: number[], soFar: Faces = []): Faces {
  const owed = owedDice(dice, soFar);
  if (entered.length !== owed.length)
    refuseFaces(m('faces.wrong-count', { count: owed.length, dice: listed(owed), given: entered.length }));
  const left = [...entered];
  return dice.map((die, index) => {
    const shown = soFar[index] ?? [];
    return isOwed(die, shown) ? [...shown, checkedFace(die, left.shift())] : shown;
  });
}

/** Reads a whole roll from one list, in which aces follow their die. */
export function wholeRoll(dice: readonly DieRule[], entered: number[]): Faces {
  const left = [...entered];
  const faces = rollDice(dice, (sides) => checkedFace({ sides }, left.shift()));
  if (left.length) refuseFaces(m('faces.too-many', { count: left.length, dice: listed(dice) }));
  return faces;
}
