import { form, UNNAMED_HORROR } from '../../api/form.ts';
import type { Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { greatest } from '../../dice/amount.ts';
import { parseLoss } from '../../dice/notation.ts';
import type { Cause, Mind, Percentile } from './edition.ts';
import { m } from './messages.ts';

const CREATURES_REMEMBERED = 100;

/** No new tally has this name, but old campaigns hold one. */
export const UNNAMED_CREATURE = UNNAMED_HORROR.toLowerCase();

type Creature = NonNullable<Cause['creature']>;

/** Null for a nameless creature too, as nothing says that it has been met before. */
export function creatureOf({ name, loss, creature, creatureName }: Percentile['horror']): Creature | null {
  const kind = (creatureName ?? (creature ? name : UNNAMED_HORROR)).toLowerCase();
  if (kind === UNNAMED_CREATURE) return null;
  const { pass, fail } = parseLoss(loss);
  return { kind, most: Math.max(greatest(fail), greatest(pass ?? fail)) };
}

const paidTo = ({ familiar }: Mind, { kind }: Creature): number =>
  familiar.find(({ creature }) => creature === kind)?.lost ?? 0;

export const isAtCap = (mind: Mind, creature: Creature): boolean =>
  paidTo(mind, creature) >= Math.max(1, creature.most);

export function capForCreature(turn: Turn<Percentile>, amount: number, { creature }: Cause): number {
  if (!creature) return amount;
  const left = Math.max(0, creature.most - paidTo(turn.mind, creature));
  if (amount <= left) return amount;
  turn.say(m('loss.capped', { from: amount, to: left }));
  return left;
}

export function tallyCreature({ familiar }: Mind, creature: string, lost: number): void {
  const met = familiar.find((each) => each.creature === creature);
  if (met) met.lost += lost;
  else if (familiar.push({ creature, lost }) > CREATURES_REMEMBERED) familiar.shift();
}

export const forgetCreatures: Action<Percentile> = {
  id: 'forget-creatures',
  label: m('coc.forget'),
  hint: m('coc.forget.hint'),
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.familiar.length > 0,
  play(turn) {
    turn.mind.familiar = [];
    turn.say(m('creatures.forgotten'));
  },
};
