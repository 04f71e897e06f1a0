import { field, form, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { DAY, describeSpan, HOUR } from '../../words/time.ts';
import { MOST_FATIGUE } from '../savage/parts.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { ownRollModifier } from './disorder-effects.ts';
import { type Anguish, type AnguishTurn, type Mind, senseless, stacksOf } from './mind.ts';
import { rollOf } from './traits.ts';

const SLEEPLESS = 8 * HOUR;
const FATIGUE_LASTS = DAY;

/** Keeps the latest nightmares, one at most for each level of Fatigue. */
export function fitNightmaresToFatigue(mind: Mind): void {
  mind.nightmares = mind.nightmares.slice(Math.max(0, mind.nightmares.length - mind.fatigue));
}

/** Ends the Fatigue of the nightmares that wear off by `time`. */
export function shedNightmares(turn: AnguishTurn, time: number): void {
  const { mind } = turn;
  const ended = mind.nightmares.filter((until) => until <= time).length;
  if (ended === 0) return;
  mind.nightmares = mind.nightmares.slice(ended);
  mind.fatigue -= ended;
  turn.say({ text: `The weariness of a broken night leaves ${turn.name}.`, tone: 'good' });
}

function sleepSoundly(turn: AnguishTurn): void {
  turn.say({ text: `${turn.name} sleeps the night through.`, tone: 'good' });
  shedNightmares(turn, Infinity);
}

const sleepRoll = traitCheck<Anguish>({
  name: 'night-terror',
  disorder: true,
  roll: (investigator) =>
    rollOf(investigator, 'spirit', {
      label: 'Spirit against the nightmare',
      detail: 'Failing it brings a day of Fatigue.',
      modifiers: [
        ownRollModifier('night-terrors', Math.max(1, stacksOf(investigator.mind, 'night-terrors'))),
      ],
    }),
  settle(turn, _, { successes }) {
    if (successes) return sleepSoundly(turn);
    const { mind, now } = turn;
    mind.fatigue = Math.min(MOST_FATIGUE, mind.fatigue + 1);
    mind.nightmares.push(now + FATIGUE_LASTS);
    fitNightmaresToFatigue(mind);
    mind.sleeplessUntil = now + SLEEPLESS;
    turn.say({
      text: `${turn.name} wakes screaming, cannot sleep for eight hours, and takes a day's Fatigue.`,
      tone: 'bad',
    });
  },
});

export const sleep: Action<Anguish, { drugged: boolean }> = {
  id: 'sleep',
  label: "A night's sleep",
  hint: 'Sound sleep ends the Fatigue of earlier nightmares.',
  by: 'player',
  params: form({
    drugged: withDefault(
      field.switch('With a sleeping draught', {
        hint: 'No roll, but a risk of addiction for the Keeper to judge.',
      }),
      false,
    ),
  }),
  applies: ({ mind }) => stacksOf(mind, 'night-terrors') > 0 || mind.nightmares.length > 0,
  barred(investigator) {
    const { name, mind, now } = investigator;
    return mind.sleeplessUntil !== null && mind.sleeplessUntil > now
      ? `${name} cannot sleep for another ${describeSpan(mind.sleeplessUntil - now)}.`
      : senseless(investigator);
  },
  play(turn, { drugged }) {
    if (!drugged && stacksOf(turn.mind, 'night-terrors') > 0) return turn.next(sleepRoll, null);
    if (drugged) {
      turn.mind.druggedNights++;
      turn.say(`${turn.name} takes a sleeping draught. Each one makes the next harder to do without.`);
    }
    sleepSoundly(turn);
  },
};

export const SLEEP_STEPS = sleepRoll.steps;
