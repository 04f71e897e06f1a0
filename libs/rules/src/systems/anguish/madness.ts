import { DAY, HOUR } from '../../words/time.ts';
import { count } from '../../words/legacy.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { MOST_MADNESS } from './forms.ts';
import { insanityRoll } from './insanity.ts';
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

export function easeMadness(turn: AnguishTurn, levels: number): void {
  const { mind, name } = turn;
  setMadness(mind, Math.max(0, mind.madness - levels), turn.now);
  if (mind.madness > 0)
    return turn.say({
      text: `${name}'s madness eases to ${count(mind.madness, 'level')}.`,
      inWords: `${name}'s madness eases.`,
      tone: 'good',
    });
  turn.say({ text: `${name} is clear of madness.`, tone: 'good', mark: 'recovery' });
  liftStacks(turn, endsWithMadness);
}

function takeHold(turn: AnguishTurn, incident: Incident): void {
  if (!overwhelms(incident)) return;
  turn.say({ text: `It is more than ${turn.name}'s mind can hold.`, tone: 'dire' });
  turn.next(insanityRoll, incident.cause);
}

const rationalize = traitCheck<Anguish, Incident>({
  name: 'rationalize',
  // The odds are those of `auto`, which spends no benny.
  moot: true,
  offer: { declineLabel: 'Keep the benny', costsBenny: true, declined: takeHold },
  roll: (investigator, incident) =>
    rollOf(investigator, 'smarts', {
      label: 'Spend a benny: rationalize',
      detail: `A Smarts success, and each raise, explains away one of the new levels of madness.${
        overwhelms(incident) ? ' As it stands, they bring Insanity.' : ''
      }`,
      madness: incident.before,
      raises: incident.levels - 1,
    }),
  settle(turn, incident, { successes }) {
    const { mind, name } = turn;
    const left = { ...incident, levels: incident.levels - successes };
    const cancelled = held(incident) - held(left);
    mind.treatableUntil.splice(Math.max(0, mind.treatableUntil.length - cancelled));
    setMadness(mind, Math.max(0, mind.madness - cancelled), turn.now);
    if (left.levels === 0) {
      mind.shaken = false;
      turn.say({ text: `${name} finds an explanation that will do, and the madness passes.`, tone: 'good' });
    } else if (successes > 0)
      turn.say({
        text: `${name} explains away ${count(successes, 'level')} of madness, but not the other ${left.levels}.`,
        inWords: `${name} explains away some of it, but not all.`,
      });
    else turn.say({ text: `${name} can find no explanation.`, tone: 'bad' });
    takeHold(turn, left);
  },
});

/** The levels land at once, and rationalizing takes them back, so a cancelled prompt leaves them standing. */
export function sufferMadness(turn: AnguishTurn, levels: number, cause: string): void {
  const { mind, name } = turn;
  const incident = { before: mind.madness, levels, cause };
  turn.reach('madness');
  for (let level = mind.madness; level < held(incident); level++)
    mind.treatableUntil.push(turn.now + TREATMENT_WINDOW);
  setMadness(mind, held(incident), turn.now);
  mind.shaken = true;
  turn.say({
    text: `${name} suffers ${count(levels, 'level')} of madness, and is Shaken.`,
    inWords: `Madness takes hold of ${name}, who is Shaken.`,
    tone: 'bad',
  });
  if (turn.sheet.wildCard) {
    if (overwhelms(incident)) turn.reach('insane');
    if (mind.bennies > 0) turn.next(rationalize, incident);
    else takeHold(turn, incident);
  } else if (mind.ordeal === null) {
    mind.ordeal = 'terrified';
    turn.say({ text: `${name} is overcome by terror, and out for the scene.`, tone: 'bad' });
  }
}

export const MADNESS_STEPS = rationalize.steps;
