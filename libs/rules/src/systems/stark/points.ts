import type { Note, Turn } from '../../api/steps.ts';
import { WEEK } from '../../words/time.ts';
import { MOST_POINTS, type Stark, type StarkMind } from './parts.ts';

export function setPoints(mind: StarkMind, points: number): void {
  mind.points = Math.max(0, Math.min(MOST_POINTS, points));
  if (!mind.points) mind.rested = 0;
}

export function tellPoints(turn: Turn<Stark>, story: string, note: Pick<Note, 'tone' | 'mark'>): void {
  turn.say({
    ...note,
    text: `${story} Insanity Points left: ${turn.mind.points}.`,
    inWords: story,
  });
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
  tellPoints(turn, `A week of ordinary life does ${turn.name} good.`, { tone: 'good' });
}
