import { expect, it } from 'vitest';
import { TestTable } from '../testing/table.ts';
import { Chart, TIMELINE_LIMITS } from './chart.ts';

it('a chart of 100,000 entries stays bounded, and keeps the one plunge and the one insanity', () => {
  const table = new TestTable('coc7');
  const added = table.add('harvey', { pow: 60, int: 50 });
  const model = table.told(added.seq)!;
  const PLUNGE = 54_321;
  const insanity = {
    kind: 'note',
    character: 'harvey',
    name: 'Harvey',
    at: 0,
    tone: 'dire',
    text: 'Gone',
    mark: 'insanity',
  } as const;
  const chart = new Chart();
  for (let seq = 2; seq <= 100_000; seq++) {
    const value = seq === PLUNGE ? 1 : 50 + (seq % 7);
    const type = ['horror.call', 'scene.end', 'session.start'][seq % 3]!;
    chart.add({ ...model, seq, type, lines: seq === PLUNGE ? [insanity] : [] }, [
      ['harvey', { seq, level: value / 100, text: `${value}` }],
    ]);
  }

  const timeline = chart.read(table.view(), {});
  const { soundings, marks } = timeline.descents[0]!;
  expect(timeline).toMatchObject({ from: 1, to: 100_000, thinned: true });
  expect(timeline.marks.length).toBeLessThanOrEqual(TIMELINE_LIMITS.sessions + TIMELINE_LIMITS.scenes);
  expect(JSON.stringify(timeline).length).toBeLessThan(150_000);
  expect(soundings).toContainEqual({ seq: PLUNGE, level: 0.01, text: '1' });
  expect([soundings[0]!.seq, soundings.at(-1)!.seq]).toEqual([2, 100_000]);
  expect(marks).toContainEqual({ seq: PLUNGE, kind: 'insanity', title: 'Gone' });
  expect(chart.read(table.view(), { from: 500, to: 599 }).descents[0]!.soundings).toHaveLength(100);
});
