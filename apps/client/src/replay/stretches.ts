import type { Timeline } from '@brink/events';

/** A part of the campaign that the timeline can be narrowed to. The last has no end yet. */
export interface Stretch {
  session: number;
  from: number;
  to?: number;
}

/** Each session runs up to the start of the next. Empty until a second one has begun. */
export function sessionsOf({ marks }: Timeline): Stretch[] {
  const starts = marks.filter(({ kind, undone }) => kind === 'session' && !undone);
  if (starts.length === 0) return [];
  return [{ seq: 1 }, ...starts].map(({ seq }, index) => {
    const next = starts[index];
    return { session: index + 1, from: seq, to: next && next.seq - 1 };
  });
}
