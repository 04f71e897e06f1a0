import type { Effect, SystemTypes } from '../api/steps.ts';
import { DAWN, NIGHT, untilTimeOfDay } from '../words/calendar.ts';
import { endExpired, endFleeting, untilFleetingEnds } from './fleeting.ts';
import { opening } from './openings.ts';
import type { StepTurn } from './turn.ts';

/** Seconds until the day's counts next start afresh by themselves. */
function untilDawn(turn: StepTurn): number {
  const { system, fields } = turn.surroundings;
  if (fields.houseRules.keeperEndsDay || !system.daily?.isCounting(turn)) return Infinity;
  return untilTimeOfDay({ clock: turn.now, start: fields.start }, DAWN);
}

/** Goes from one thing that falls due to the next, so that each is played before more time passes. */
export const passTime: Effect<SystemTypes, number> = opening<number>('time', (turn, until, system) => {
  const left = until - turn.now;
  const dawn = untilDawn(turn);
  const due = Math.max(0, Math.min(system.untilDue(turn), untilFleetingEnds(turn), dawn));
  if (due > left && !left) return;
  const seconds = Math.min(due, left);
  turn.now += seconds;
  if (seconds === dawn) system.daily?.restart(turn);
  system.passTime(turn, seconds);
  endExpired(turn);
  if (due <= left) turn.next(passTime, until);
});

export const endScene = opening<null>('scene', endFleeting);

const restartDay = opening<null>('day', (turn, _, system) => system.daily?.restart(turn));
const fallAsleep = opening<number>('sleep', (turn, dayEndedAt, system) =>
  system.fallAsleep?.(turn, dayEndedAt),
);
const wakeUp = opening<null>('wake', (turn, _, system) => system.wakeUp?.(turn));
const beginSession = opening<null>('session', (turn, _, system) => system.startSession?.(turn));

/** The scene ends first, with its closing rolls. */
function afterScene<Args>(
  name: string,
  rest: (turn: StepTurn, args: Args) => void,
): Effect<SystemTypes, Args> {
  return opening<Args>(name, (turn, args) => {
    turn.next(endScene, null);
    rest(turn, args);
  });
}

export const safeMoment = afterScene<null>('safe-moment', (turn) => turn.next(restartDay, null));

export const startSession = afterScene<null>('new-session', (turn) => turn.next(beginSession, null));

/** Everyone sleeps for the last eight hours of it. */
export const passNight = afterScene<number>('night', (turn, until) => {
  turn.next(passTime, until - NIGHT);
  turn.next(fallAsleep, turn.now);
  turn.next(passTime, until);
  if (turn.houseRules.keeperEndsDay) turn.next(restartDay, null);
  turn.next(wakeUp, null);
});

export const TIME_STEPS = [
  passTime,
  endScene,
  restartDay,
  fallAsleep,
  wakeUp,
  beginSession,
  safeMoment,
  startSession,
  passNight,
];
