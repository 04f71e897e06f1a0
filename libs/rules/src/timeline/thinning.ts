import type { GaugeSample, TimelineMark } from '@brink/events';

/** Splits items, which are in order of `seq`, into at most `count` stretches of the log of equal length. */
function stretches<Item extends { seq: number }>(items: Item[], count: number): Item[][] {
  const first = items[0]?.seq ?? 0;
  const length = (items.at(-1)?.seq ?? 0) - first + 1;
  const groups: Item[][] = Array.from({ length: count }, () => []);
  for (const item of items) groups[Math.floor(((item.seq - first) * count) / length)]?.push(item);
  return groups.filter((group) => group.length > 0);
}

/** At most `most` soundings: the first, and each stretch's lowest, highest and last, so that no plunge is lost. */
export function thinSamples(soundings: GaugeSample[], most: number): GaugeSample[] {
  if (soundings.length <= most) return soundings;
  const kept = stretches(soundings, Math.floor((most - 1) / 3)).flatMap((group) => {
    const lowest = group.reduce((low, each) => (each.level < low.level ? each : low));
    const highest = group.reduce((high, each) => (each.level > high.level ? each : high));
    return group.filter((each) => each === lowest || each === highest || each === group.at(-1));
  });
  return [...new Set([...soundings.slice(0, 1), ...kept])];
}

const WEIGHT = { session: 4, insanity: 3, recovery: 2, horror: 1, scene: 1 };
const weightOf = ({ kind, undone }: TimelineMark): number => (undone ? 0 : WEIGHT[kind]);

/** At most `most` marks: the weightiest of each stretch. */
export function thinMarks(marks: TimelineMark[], most: number): TimelineMark[] {
  if (marks.length <= most) return marks;
  return stretches(marks, most).map((group) =>
    group.reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best)),
  );
}
