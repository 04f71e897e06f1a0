import type { Timeline, TimelineMark } from '@brink/events';
import { css, svg, type TemplateResult } from 'lit';

type Range = Pick<Timeline, 'from' | 'to'>;

/** How far along the timeline an entry is, from 0 to 100. */
export function placeOf({ from, to }: Range, seq: number): number {
  const place = Math.min(1, Math.max(0, (seq - from) / Math.max(1, to - from)));
  return Math.round(place * 10_000) / 100;
}

const GLYPHS: Record<TimelineMark['kind'], string> = {
  session: 'M-.75 -10h9l-2.5 3.5 2.5 3.5h-7.5v13h-1.5z',
  scene: 'M-.75 3h1.5v7h-1.5z',
  horror: 'M0-3.5 3.5 0 0 3.5-3.5 0z',
  insanity:
    'M0 -8 1.2 -3 4.8 -4.8 3 -1.2 8 0 3 1.2 4.8 4.8 1.2 3 0 8 -1.2 3 -4.8 4.8 -3 1.2 -8 0 -3 -1.2 -4.8 -4.8 -1.2 -3z',
  recovery: 'M0-5 5 4H-5z',
};

/** A mark's shape, centred on `x` and `y`, which are percentages. An undone one is hollow. */
export const glyph = (
  { kind, undone }: Pick<TimelineMark, 'kind' | 'undone'>,
  x = 50,
  y = 50,
): TemplateResult =>
  svg`<svg class="glyph ${kind} ${undone ? 'undone' : ''}" x="${x}%" y="${y}%"><path d=${GLYPHS[kind]} /></svg>`;

const CROWD = 50;

/** The classes that shrink each kind of mark of which there are so many that they would bury the rest. */
export const crowding = (marks: TimelineMark[]): string =>
  ['horror', 'insanity', 'recovery']
    .filter((crowded) => marks.filter(({ kind }) => kind === crowded).length > CROWD)
    .map((kind) => `many-${kind}`)
    .join(' ');

/** The chart and the scrubber share their margins, so that one lines up under the other. */
export const axisStyles = css`
  .along {
    display: grid;
    grid-template-columns: var(--lane-names) minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-4);
    padding-right: var(--space-3);
  }
  svg {
    display: block;
    overflow: visible;
  }
  .glyph {
    fill: currentColor;
    color: var(--brass);
  }
  .glyph.horror {
    color: var(--paper);
  }
  .glyph.insanity {
    color: var(--dire);
  }
  .glyph.recovery {
    color: var(--good);
  }
  .many-horror .horror path,
  .many-insanity .insanity path,
  .many-recovery .recovery path {
    scale: 0.4;
  }
  .glyph.undone {
    fill: var(--ink);
    stroke: var(--paper-faint);
  }
`;
