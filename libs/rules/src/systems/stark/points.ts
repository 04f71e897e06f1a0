import type { Turn } from '../../api/steps.ts';
import { WEEK } from '../../words/time.ts';
import { m } from './messages.ts';
import { MOST_POINTS, type Stark, type StarkMind } from './types.ts';

export function setPoints(mind: StarkMind, points: number): void {
  mind.points = Math.max(0, Math.min(MOST_POINTS, points));
  if (!mind.points) mind.rested = 0;
}

/** Rest cannot be saved up against points still to come. */
export const isMending = ({ regimen, points }: StarkMind): boolean => regimen.resting && points > 0;

export const untilMended = (mind: StarkMind): number => (isMending(mind) ? WEEK - mind.rested : Infinity);

export function passRest(turn: Turn<Stark>, seconds: number): void {
  const { mind } = turn;
  if (!isMending(mind)) return;
  mind.rested += seconds;
  if (mind.rested < WEEK) return;
  mind.rested = 0;
  setPoints(mind, mind.points - 1);
  turn.say(m('points.eased', { left: mind.points }));
}
