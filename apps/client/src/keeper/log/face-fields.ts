import type { Field, RollLine, Values } from '@brink/events';
import { dieName } from '../../components/prompt-wording.ts';
import { t } from '../text.ts';

const keyOf = (die: number, throws: number): string => `face-${die}-${throws}`;

/** A field for each face of a roll, as `typed` has it so far: a die that aces gets a field for its next throw. */
export function faceFields({ dice = [] }: RollLine, typed: Values): Field[] {
  return dice.flatMap((die, index) => {
    const name =
      dice.length > 1 && !die.label
        ? t('keeper.amend.numbered-die', { number: index + 1, die: dieName(die) })
        : dieName(die);
    const fields: Field[] = [];
    for (let throws = 0, again = true; again; throws++) {
      const key = keyOf(index, throws);
      const initial = die.faces[throws];
      const label = throws ? t('keeper.amend.after-ace', { die: name, number: throws }) : name;
      fields.push({ key, kind: 'integer', label, required: true, min: 1, max: die.sides, initial });
      again = die.aces === true && (key in typed ? typed[key] : initial) === die.sides;
    }
    return fields;
  });
}

/** The faces in the order that `history.undo` takes them, or null while one is missing or not on its die. */
export function facesIn(line: RollLine, typed: Values): number[] | null {
  const faces = faceFields(line, typed).map(({ key, initial, max = 0 }) => {
    const face = Number(key in typed ? typed[key] : initial);
    return Number.isInteger(face) && face >= 1 && face <= max ? face : 0;
  });
  return faces.every(Boolean) ? faces : null;
}
