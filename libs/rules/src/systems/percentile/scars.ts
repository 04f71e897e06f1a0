import { field, form } from '../../api/form.ts';
import type { Turn } from '../../api/steps.ts';
import type { Action, ConditionRule } from '../../api/system.ts';
import type { Percentile, Scar } from './edition.ts';

const MOST_SCARS = 20;
const PREFIX: Record<Scar['kind'], string> = { phobia: 'Phobia: ', mania: 'Mania: ', mark: '' };

const DETAIL: Record<Scar['kind'], string> = {
  phobia: 'A dread that is hardest to master while insane.',
  mania: 'An urge that is hardest to resist while insane.',
  mark: 'Left behind by an insanity.',
};

const labelOf = ({ kind, name }: Scar): string => `${PREFIX[kind]}${name}`;

export const scarCondition = (scar: Scar): ConditionRule => ({
  label: labelOf(scar),
  detail: DETAIL[scar.kind],
  tone: 'plain',
  disorder: true,
});

export function addScar(turn: Turn<Percentile>, scar: Scar): void {
  const { scars } = turn.mind;
  const held = scars.some((each) => labelOf(each) === labelOf(scar));
  if (!held && scars.length >= MOST_SCARS)
    return turn.say({ text: `${turn.name}'s card has no room for more: lift one first.`, only: 'keeper' });
  if (!held) scars.push(scar);
  const news = held ? 'feels an old wound deepen' : `is left with a lasting ${scar.kind}`;
  const text = `${turn.name} ${news}: ${scar.name}.`;
  turn.say({ text, inWords: text, tone: 'bad', disorder: true });
}

export function scarAction(
  kind: Scar['kind'],
  label: string,
  asks: string,
): Action<Percentile, { name: string }> {
  return {
    id: `add-${kind}`,
    label,
    by: 'keeper',
    noRoll: true,
    disorder: true,
    params: form({ name: field.text(asks) }),
    barred: ({ mind }) => (mind.scars.length < MOST_SCARS ? null : 'The card is full: lift a mark first.'),
    play: (turn, { name }) => addScar(turn, { kind, name }),
  };
}

export const liftScar: Action<Percentile, { name: string }> = {
  id: 'lift-mark',
  label: 'Lift a lasting mark',
  by: 'keeper',
  noRoll: true,
  disorder: true,
  whenOut: true,
  params: form({ name: field.pick('Which') }),
  applies: ({ mind }) => mind.scars.length > 0,
  options: ({ mind }) => ({ name: mind.scars.map((scar) => ({ id: scar.name, label: labelOf(scar) })) }),
  play(turn, { name }) {
    turn.mind.scars = turn.mind.scars.filter((scar) => scar.name !== name);
    const text = `${turn.name} is free of it at last: ${name}.`;
    turn.say({ text, inWords: text, tone: 'good', disorder: true });
  },
};
