import { LONGEST_SCENE } from '../words/calendar.ts';
import type { StepTurn } from './turn.ts';

// What lasts a scene or less is over when the scene is, or an hour after it began. A mind's `since` holds, for each
// such thing, when each instance began, oldest first. Null is one that has been ended, but for its closing roll.

type Since = Record<string, (number | null)[]>;

const sinceIn = ({ mind }: StepTurn): Since => (mind.since ?? {}) as Since;

/** Forgets what has ended. Call it after each step, so that what begins again is not taken for the same. */
export function forgetEnded(turn: StepTurn): void {
  const since = sinceIn(turn);
  for (const id in since) {
    const count = turn.surroundings.system.fleeting.find((each) => each.id === id)?.count(turn) ?? 0;
    const times = since[id] ?? [];
    if (count < times.length) since[id] = times.slice(times.length - count);
  }
}

/** Seconds until the first of them is over. Time moves only after this is called, so whatever is new began now. */
export function untilFleetingEnds(turn: StepTurn): number {
  const since = sinceIn(turn);
  let soonest = Infinity;
  for (const thing of turn.surroundings.system.fleeting) {
    const times = since[thing.id] ?? [];
    for (const count = thing.count(turn); times.length < count; turn.mind.since = since)
      (since[thing.id] = times).push(turn.now);
    for (const time of times) if (time !== null) soonest = Math.min(soonest, time + LONGEST_SCENE - turn.now);
  }
  return soonest;
}

export function endExpired(turn: StepTurn): void {
  const since = sinceIn(turn);
  for (const thing of turn.surroundings.system.fleeting) {
    const times = since[thing.id] ?? [];
    const expired = times.filter((time) => time !== null && time + LONGEST_SCENE <= turn.now).length;
    if (!expired) continue;
    since[thing.id] = times.map((time) => (time !== null && time + LONGEST_SCENE <= turn.now ? null : time));
    // The system's own timer may just have ended it.
    if (thing.count(turn) > times.length - expired) thing.end(turn, expired);
  }
}

export function endFleeting(turn: StepTurn): void {
  for (const thing of turn.surroundings.system.fleeting) {
    const count = thing.count(turn);
    if (count) thing.end(turn, count);
    const closing = count && thing.count(turn);
    if (closing) turn.mind.since = { ...sinceIn(turn), [thing.id]: Array<null>(closing).fill(null) };
  }
}
