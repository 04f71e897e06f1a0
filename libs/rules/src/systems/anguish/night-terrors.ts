import type { Message } from '@brink/events';
import { field, form, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { DAY, HOUR } from '../../words/time.ts';
import { traitCheck } from '../savage/trait-check.ts';
import { MOST_FATIGUE } from '../savage/types.ts';
import { outOfPlay } from './card.ts';
import { ownRollModifier } from './disorder-effects.ts';
import { m } from './messages.ts';
import { type Anguish, type AnguishTurn, type Investigator, type Mind, senseless, stacksOf } from './mind.ts';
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
  turn.say(m('nightmare.faded'));
}

function sleepSoundly(turn: AnguishTurn): void {
  turn.mind.sleptAt = turn.now;
  turn.say(m('sleep.sound'));
  shedNightmares(turn, Infinity);
}

const sleepRoll = traitCheck<Anguish>({
  name: 'night-terror',
  disorder: true,
  roll: (investigator) =>
    rollOf(investigator, 'spirit', {
      label: m('roll.nightmare'),
      detail: m('roll.nightmare.detail'),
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
    mind.sleptAt = now;
    mind.sleeplessUntil = now + SLEEPLESS;
    turn.say(m('nightmare.suffered'));
  },
});

function sleepUnaided(turn: AnguishTurn): void {
  if (stacksOf(turn.mind, 'night-terrors') > 0) turn.next(sleepRoll, null);
  else sleepSoundly(turn);
}

const sleepMatters = ({ mind }: Investigator): boolean =>
  stacksOf(mind, 'night-terrors') > 0 || mind.nightmares.length > 0;

function whySleepless(investigator: Investigator): Message | null {
  const { mind, now } = investigator;
  return mind.sleeplessUntil !== null && mind.sleeplessUntil > now
    ? m('act.sleep.barred', { wait: mind.sleeplessUntil - now })
    : senseless(investigator);
}

export const sleep: Action<Anguish, { drugged: boolean }> = {
  id: 'sleep',
  label: m('act.sleep'),
  hint: m('act.sleep.hint'),
  by: 'player',
  params: form({
    drugged: withDefault(
      field.switch(m('act.sleep.drugged'), {
        hint: m('act.sleep.drugged.hint'),
      }),
      false,
    ),
  }),
  applies: sleepMatters,
  barred: whySleepless,
  play(turn, { drugged }) {
    if (!drugged) return sleepUnaided(turn);
    turn.mind.druggedNights++;
    turn.say(m('draught.taken'));
    sleepSoundly(turn);
  },
};

/** End day's night, unless the action has just been taken for it. */
export function fallAsleep(turn: AnguishTurn, dayEndedAt: number): void {
  const hasSlept = dayEndedAt - (turn.mind.sleptAt ?? -Infinity) < HOUR;
  if (sleepMatters(turn) && !hasSlept && !whySleepless(turn) && !outOfPlay(turn)) sleepUnaided(turn);
}

export const SLEEP_STEPS = sleepRoll.steps;
