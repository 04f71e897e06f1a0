import { sentences } from '../../words/phrases.ts';
import { DAY, HOUR } from '../../words/time.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { MOST_MADNESS } from './forms.ts';
import { insanityRoll } from './insanity.ts';
import { m } from './messages.ts';
import type { Anguish, AnguishTurn, Mind, Stack } from './mind.ts';
import { liftStacks } from './stacks.ts';
import { rollOf } from './traits.ts';

export const TREATMENT_WINDOW = HOUR;
export const RECUPERATION_PERIOD = 5 * DAY;

interface Incident {
  /** The madness held before it. */
  before: number;
  levels: number;
  cause: string;
}

const held = ({ before, levels }: Incident): number => Math.min(MOST_MADNESS, before + levels);

const overwhelms = ({ before, levels }: Incident): boolean => before + levels > MOST_MADNESS;

export const endsWithMadness = ({ lasts }: Stack): boolean => lasts !== 'indefinite';

/** Sets the level, and the clocks that go with it. The oldest levels are the first to go. */
export function setMadness(mind: Mind, madness: number, now: number): void {
  mind.madness = madness;
  mind.treatableUntil = mind.treatableUntil.slice(Math.max(0, mind.treatableUntil.length - madness));
  if (madness === 0 && mind.ordeal !== 'brink') mind.ordeal = null;
  mind.recuperatesAt = canRecuperate(mind) ? (mind.recuperatesAt ?? now + RECUPERATION_PERIOD) : null;
}

export const canRecuperate = ({ madness, ordeal, sanity }: Mind): boolean =>
  sanity > 0 && ordeal !== 'brink' && (madness > 0 || ordeal === 'fugue');

export function easeMadness(turn: AnguishTurn, levels: number, by: 'treatment' | 'recuperation'): void {
  const { mind } = turn;
  setMadness(mind, Math.max(0, mind.madness - levels), turn.now);
  if (mind.madness > 0) return turn.say(m('madness.eased', { left: mind.madness, by }));
  turn.say(m('madness.cleared', { by }));
  liftStacks(turn, endsWithMadness);
}

function takeHold(turn: AnguishTurn, incident: Incident): void {
  if (!overwhelms(incident)) return;
  turn.say(m('madness.overflowed'));
  turn.next(insanityRoll, incident.cause);
}

const rationalize = traitCheck<Anguish, Incident>({
  name: 'rationalize',
  // The odds are those of `auto`, which spends no benny.
  skipInOdds: true,
  offer: { declineLabel: m('keep-benny'), costsBenny: true, declined: takeHold },
  roll: (investigator, incident) =>
    rollOf(investigator, 'smarts', {
      label: m('roll.rationalize'),
      detail: sentences(
        m('roll.rationalize.detail'),
        overwhelms(incident) && m('roll.rationalize.overwhelms'),
      ),
      madness: incident.before,
      raises: incident.levels - 1,
    }),
  settle(turn, incident, { successes }) {
    const { mind } = turn;
    const left = { ...incident, levels: incident.levels - successes };
    const cancelled = held(incident) - held(left);
    mind.treatableUntil.splice(Math.max(0, mind.treatableUntil.length - cancelled));
    setMadness(mind, Math.max(0, mind.madness - cancelled), turn.now);
    if (left.levels === 0) {
      mind.shaken = false;
      turn.say(m('madness.explained'));
    } else if (successes > 0) turn.say(m('madness.lessened', { levels: successes, remaining: left.levels }));
    else turn.say(m('madness.unexplained'));
    takeHold(turn, left);
  },
});

/** The levels land at once, and rationalizing takes them back. */
export function sufferMadness(turn: AnguishTurn, levels: number, cause: string): void {
  const { mind } = turn;
  const incident = { before: mind.madness, levels, cause };
  turn.reach('madness');
  for (let level = mind.madness; level < held(incident); level++)
    mind.treatableUntil.push(turn.now + TREATMENT_WINDOW);
  setMadness(mind, held(incident), turn.now);
  mind.shaken = true;
  turn.say(m('madness.gained', { levels }));
  if (turn.sheet.wildCard) {
    if (overwhelms(incident)) turn.reach('insane');
    if (mind.bennies > 0) turn.next(rationalize, incident);
    else takeHold(turn, incident);
  } else if (mind.ordeal === null) {
    mind.ordeal = 'terrified';
    turn.say(m('terror.began'));
  }
}

export const MADNESS_STEPS = rationalize.steps;
