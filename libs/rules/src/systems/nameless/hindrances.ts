import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { RollStep } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { userText } from '../../words/catalogue.ts';
import { Refusal } from '../../words/refusal.ts';
import { effectOf, insanityTable, nameOf } from './insanity-table.ts';
import { m } from './messages.ts';
import { type Fracture, type Investigator, type Nameless, type NamelessTurn, setFractures } from './mind.ts';

type Onset = Pick<Fracture, 'permanent' | 'cause'>;

export function newFracture({ houseRules }: Investigator, id: string, onset: Onset): Fracture {
  const { entries } = insanityTable(houseRules.insanityTable);
  const hindrance = entries.find((entry) => entry.id === id);
  if (!hindrance) throw new Refusal('invalid', m('nameless.fault.hindrance', { field: 'hindrances', id }));
  return { ...hindrance.row, ...onset, rested: 0 };
}

function gainHindrance(turn: NamelessTurn, id: string, onset: Onset): void {
  const fracture = newFracture(turn, id, onset);
  setFractures(turn.mind, [...turn.mind.fractures, fracture]);
  turn.say(m(onset.permanent ? 'mind.scarred' : 'mind.fractured'));
  const effect = effectOf(fracture);
  turn.say(
    m('hindrance.gained', {
      hindrance: nameOf(fracture),
      severity: fracture.severity,
      described: effect !== undefined,
      effect: effect ?? userText(''),
    }),
  );
}

export function liftHindrances(turn: NamelessTurn, lifts: (fracture: Fracture) => boolean): void {
  const { mind } = turn;
  const lifted = mind.fractures.filter(lifts);
  if (lifted.length === 0) return;
  setFractures(
    mind,
    mind.fractures.filter((fracture) => !lifted.includes(fracture)),
  );
  turn.say(m('mind.mended'));
  for (const fracture of new Map(lifted.map((each) => [each.id, each])).values()) {
    const remains = mind.fractures.some(({ id }) => id === fracture.id);
    turn.say(m(remains ? 'hindrance.eased' : 'hindrance.lifted', { hindrance: nameOf(fracture) }));
  }
}

export const rollHindrance: RollStep<Nameless, Onset, string | null> = {
  name: 'hindrance',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask({ houseRules, struck }) {
    const table = insanityTable(houseRules.insanityTable);
    return entriesInUse(table, struck).length > 0 ? rollOn(table, struck) : null;
  },
  rolled(turn, onset, id) {
    if (id) gainHindrance(turn, id, onset);
    else turn.next(rollHindrance, onset);
  },
};

export const addHindrance: Action<Nameless, { hindrance: string; permanent: boolean }> = {
  id: 'add-hindrance',
  label: m('act.add-hindrance'),
  hint: m('act.add-hindrance.hint'),
  by: 'keeper',
  disorder: true,
  params: form({
    hindrance: field.pick(m('nameless.hindrance')),
    permanent: withDefault(field.switch(m('nameless.permanent')), false),
  }),
  options: ({ houseRules, struck }) => ({
    hindrance: entriesInUse(insanityTable(houseRules.insanityTable), struck).map(({ id, name, row }) => ({
      id,
      label: m('nameless.hindrance.option', { hindrance: name, severity: row.severity }),
      detail: effectOf(row),
    })),
  }),
  play: (turn, { hindrance, permanent }) => gainHindrance(turn, hindrance, { permanent, cause: null }),
};

export const removeHindrance: Action<Nameless, { hindrance: string }> = {
  id: 'remove-hindrance',
  label: m('act.remove-hindrance'),
  hint: m('act.remove-hindrance.hint'),
  by: 'keeper',
  disorder: true,
  whenOut: true,
  params: form({ hindrance: field.pick(m('nameless.hindrance')) }),
  applies: ({ mind }) => mind.fractures.length > 0,
  options: ({ mind }) => ({
    hindrance: [
      ...new Map(mind.fractures.map((each) => [each.id, { id: each.id, label: nameOf(each) }])).values(),
    ],
  }),
  play: (turn, { hindrance }) => liftHindrances(turn, ({ id }) => id === hindrance),
};
