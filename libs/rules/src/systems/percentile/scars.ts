import type { Message } from '@brink/events';
import { field, form } from '../../api/form.ts';
import type { Turn } from '../../api/steps.ts';
import type { Action, ConditionRule } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import type { Percentile, Scar } from './edition.ts';
import { m } from './messages.ts';

const MOST_SCARS = 20;

const DETAIL: Record<Scar['kind'], Message> = {
  phobia: m('scar.phobia.detail'),
  mania: m('scar.mania.detail'),
  mark: m('scar.mark.detail'),
};

/** The scars that either edition suggests. Minds store these English names, so they serve as ids and never change. */
const SUGGESTIONS = new Map<string, Message>([
  ['Darkness', m('scar.darkness')],
  ['Deep water', m('scar.deep-water')],
  ['Mirrors', m('scar.mirrors')],
  ['Closed rooms', m('scar.closed-rooms')],
  ['The night sky', m('scar.night-sky')],
  ['Crowds', m('scar.crowds')],
  ['Counting', m('scar.counting')],
  ['Locking doors', m('scar.locking-doors')],
  ['Washing', m('scar.washing')],
  ['Note-taking', m('scar.note-taking')],
  ['Lighting lamps', m('scar.lighting-lamps')],
  ['Collecting keys', m('scar.collecting-keys')],
  ['A mild phobia', m('scar.mild-phobia')],
  ['Post-traumatic stress', m('scar.stress')],
]);

export const scarName = (name: Scar['name']): Message =>
  name === null ? m('scar.unnamed') : (SUGGESTIONS.get(name) ?? userText(name));

const labelOf = ({ kind, name }: Scar): Message =>
  kind === 'mark' ? scarName(name) : m(`scar.${kind}`, { scar: scarName(name) });

export const scarCondition = (scar: Scar): ConditionRule => ({
  label: labelOf(scar),
  detail: DETAIL[scar.kind],
  tone: 'plain',
  disorder: true,
});

const idOf = ({ kind, name }: Scar): string => name ?? `unnamed-${kind}`;

const holds = (scars: Scar[], { kind, name }: Scar): boolean =>
  scars.some((scar) => scar.kind === kind && scar.name === name);

export function addScar(turn: Turn<Percentile>, scar: Scar): void {
  const { scars } = turn.mind;
  if (scar.name !== null && holds(scars, scar))
    return turn.say(m('scar.deepened', { scar: scarName(scar.name) }));
  if (scars.length >= MOST_SCARS) return turn.say(m('scar.refused'), { only: 'keeper' });
  scars.push(scar);
  turn.say(m('scar.gained', { kind: scar.kind, scar: scarName(scar.name) }));
}

export function scarAction(
  kind: Scar['kind'],
  label: Message,
  asks: Message,
): Action<Percentile, { name: string }> {
  return {
    id: `add-${kind}`,
    label,
    by: 'keeper',
    noRoll: true,
    disorder: true,
    params: form({ name: field.text(asks) }),
    barred: ({ mind }) => (mind.scars.length < MOST_SCARS ? null : m('scar.full')),
    play: (turn, { name }) => addScar(turn, { kind, name }),
  };
}

/** Names the oldest that has no name. */
export function namingAction(
  kind: 'phobia' | 'mania',
  label: Message,
  asks: Message,
): Action<Percentile, { name: string }> {
  return {
    id: `name-${kind}`,
    label,
    by: 'keeper',
    atOnce: true,
    disorder: true,
    whenOut: true,
    params: form({ name: field.text(asks) }),
    applies: ({ mind }) => holds(mind.scars, { kind, name: null }),
    play(turn, { name }) {
      const { scars } = turn.mind;
      const place = scars.findIndex((scar) => scar.kind === kind && scar.name === null);
      if (holds(scars, { kind, name })) {
        scars.splice(place, 1);
        return turn.say(m('scar.deepened', { scar: scarName(name) }));
      }
      scars[place] = { kind, name };
      turn.say(m('scar.named', { kind, scar: scarName(name) }));
    },
  };
}

export const liftScar: Action<Percentile, { name: string }> = {
  id: 'lift-mark',
  label: m('scar.lift'),
  by: 'keeper',
  noRoll: true,
  disorder: true,
  whenOut: true,
  params: form({ name: field.pick(m('scar.lift.which')) }),
  applies: ({ mind }) => mind.scars.length > 0,
  options({ mind }) {
    const labels = new Map(mind.scars.map((scar) => [idOf(scar), labelOf(scar)]));
    return { name: [...labels].map(([id, label]) => ({ id, label })) };
  },
  play(turn, { name: id }) {
    const { scars } = turn.mind;
    const lifted = scars.find((scar) => idOf(scar) === id);
    if (!lifted) return;
    turn.mind.scars = scars.filter((scar) => scar !== lifted && scar.name !== id);
    turn.say(m('scar.lifted', { scar: scarName(lifted.name) }));
  },
};
