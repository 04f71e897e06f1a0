import { Refusal } from '../../words/refusal.ts';
import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { RollStep } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { insanityTable, type Severity } from './insanity-table.ts';
import { type Fracture, type Investigator, type Nameless, type NamelessTurn, setFractures } from './mind.ts';

export const SEVERITIES: Record<Severity, string> = { minor: 'Minor', major: 'Major' };

type Onset = Pick<Fracture, 'permanent' | 'cause'>;

export function newFracture({ houseRules }: Investigator, id: string, onset: Onset): Fracture {
  const { entries } = insanityTable(houseRules.insanityTable);
  const hindrance = entries.find((entry) => entry.id === id);
  if (!hindrance) throw new Refusal('invalid', `hindrances: "${id}" is not on this table's Insanity table`);
  const { name, severity, effect } = hindrance;
  return { id, name, severity, effect, ...onset, rested: 0 };
}

function gainHindrance(turn: NamelessTurn, id: string, onset: Onset): void {
  const fracture = newFracture(turn, id, onset);
  setFractures(turn.mind, [...turn.mind.fractures, fracture]);
  turn.say({
    text: `${turn.name}'s mind fractures, ${onset.permanent ? 'and will never mend' : 'and only rest will mend it'}.`,
    tone: onset.permanent ? 'dire' : 'bad',
    mark: 'insanity',
  });
  const news = `${turn.name} gains a ${SEVERITIES[fracture.severity]} hindrance`;
  turn.say({
    text: `${news}: ${fracture.name}. ${fracture.effect}`.trim(),
    inWords: `${news}: ${fracture.name}.`,
    tone: 'bad',
    disorder: true,
  });
}

export function liftHindrances(turn: NamelessTurn, lifts: (fracture: Fracture) => boolean): void {
  const { mind, name } = turn;
  const lifted = mind.fractures.filter(lifts);
  if (lifted.length === 0) return;
  setFractures(
    mind,
    mind.fractures.filter((fracture) => !lifted.includes(fracture)),
  );
  turn.say({ text: `Something in ${name}'s mind mends.`, tone: 'good', mark: 'recovery' });
  for (const hindrance of new Set(lifted.map((fracture) => fracture.name))) {
    const remains = mind.fractures.some((fracture) => fracture.name === hindrance);
    const text = `${name} ${remains ? 'has some relief from' : 'is free of'} the hindrance ${hindrance}.`;
    turn.say({ text, tone: 'good', disorder: true });
  }
}

export const rollHindrance: RollStep<Nameless, Onset, string | null> = {
  name: 'hindrance',
  moot: true,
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
  label: 'Give a hindrance',
  hint: 'From the Insanity table, with no roll.',
  by: 'keeper',
  disorder: true,
  params: form({
    hindrance: field.pick('Hindrance'),
    permanent: withDefault(field.switch('Permanent'), false),
  }),
  options: ({ houseRules, struck }) => ({
    hindrance: entriesInUse(insanityTable(houseRules.insanityTable), struck).map((entry) => ({
      id: entry.id,
      label: `${entry.name} (${SEVERITIES[entry.severity]})`,
      detail: entry.effect,
    })),
  }),
  play: (turn, { hindrance, permanent }) => gainHindrance(turn, hindrance, { permanent, cause: null }),
};

export const removeHindrance: Action<Nameless, { hindrance: string }> = {
  id: 'remove-hindrance',
  label: 'Take away a hindrance',
  hint: 'Even a permanent one.',
  by: 'keeper',
  disorder: true,
  whenOut: true,
  params: form({ hindrance: field.pick('Hindrance') }),
  applies: ({ mind }) => mind.fractures.length > 0,
  options: ({ mind }) => ({
    hindrance: [...new Map(mind.fractures.map(({ id, name }) => [id, { id, label: name }])).values()],
  }),
  play: (turn, { hindrance }) => liftHindrances(turn, ({ id }) => id === hindrance),
};
