import { type Draft, Timeline, type Viewer } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { neverHappened } from '../testing/never-happened.ts';
import { pick, playAtRandom } from '../testing/random-play.ts';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { viewFor } from '../views/view.ts';
import { Refusal } from '../words/refusal.ts';
import { TimelineBuilder } from './timeline-builder.ts';

const GHOUL = { name: 'Ghoul', loss: '0/4' };

function harveysTable() {
  const table = new TestTable('coc7');
  table.add('harvey', { pow: 60, int: 50 }, { name: 'Harvey', seat: 'ann' });
  table.add('nora', { pow: 70, int: 50 }, { name: 'Nora', seat: 'bob' });
  return table;
}

function loseFour(table: TestTable, options = {}) {
  const { seq } = table.call('harvey', GHOUL, options);
  table.roll('harvey', 90);
  return seq;
}

const timelineOf = (table: TestTable, viewer: Viewer, query = {}) =>
  new TimelineBuilder(viewer).timeline(table.state, table, query);
const readings = ({ descents }: Timeline, index = 0) =>
  descents[index]!.soundings.map(({ text }) => text.match(/\d+/)?.[0] ?? text);

describe('a timeline', () => {
  it('lists the amendments that its viewer was told of, up to the first after its range', async () => {
    const table = harveysTable();
    const undone = async (options = {}) =>
      (await table.amend({ type: 'history.undo', seq: loseFour(table, options) })).seq;
    const [first, hidden, last] = [await undone(), await undone({ visibility: 'keeper' }), await undone()];
    expect((await timelineOf(table, KEEPER)).amendments).toEqual([first, hidden, last]);
    expect((await timelineOf(table, SCREEN)).amendments).toEqual([first, last]);
    expect((await timelineOf(table, KEEPER, { to: first })).amendments).toEqual([first, hidden]);
  });

  it('follows each mind down, marking horrors, insanities, scenes and sessions', async () => {
    const table = harveysTable();
    const horrors = [loseFour(table), loseFour(table), loseFour(table)];
    const broke = table.state.seq;
    const scene = table.run({ type: 'scene.end', auto: true }).seq;
    const session = table.run({ type: 'session.start', auto: true }).seq;

    const timeline = Timeline.parse(await timelineOf(table, KEEPER));
    expect(readings(timeline)).toEqual(['60', '56', '52', '48']);
    expect(readings(timeline, 1)).toEqual(['70']);
    expect(timeline.descents[0]!.marks.slice(0, 4)).toMatchObject([
      ...horrors.map((seq) => ({ seq, kind: 'horror', title: expect.stringContaining('Ghoul') })),
      { seq: broke, kind: 'insanity' },
    ]);
    expect(timeline.marks).toMatchObject([
      { seq: scene, kind: 'scene' },
      { seq: session, kind: 'session' },
    ]);
  });

  it('opens a narrower range with the mind as it then stood', async () => {
    const table = harveysTable();
    loseFour(table);
    const second = loseFour(table);
    loseFour(table);
    const timeline = await timelineOf(table, KEEPER, { from: second, to: second + 1 });
    expect(readings(timeline)).toEqual(['56', '52']);
    expect(timeline.descents[0]!.marks.map(({ seq }) => seq)).toEqual([second]);
  });

  it('keeps an undone horror, marked so, and charts the mind as if it had never come', async () => {
    const table = harveysTable();
    const seq = loseFour(table);
    await table.amend({ type: 'history.undo', seq });
    const timeline = await timelineOf(table, SCREEN);
    expect(readings(timeline)).toEqual(['60']);
    expect(timeline.descents[0]!.marks).toMatchObject([{ seq, undone: true }]);
  });

  it('is unchanged for anyone that a hidden horror does not reach', async () => {
    const table = harveysTable();
    loseFour(table);
    const everyone = () => Promise.all([SCREEN, player('bob')].map((viewer) => timelineOf(table, viewer)));
    const before = await everyone();
    loseFour(table, { visibility: 'private' });
    expect(await everyone()).toEqual(before);
    const owners = await timelineOf(table, player('ann'));
    expect(readings(owners)).toEqual(['60', '56', '52']);
    loseFour(table, { visibility: 'keeper' });
    expect(await timelineOf(table, player('ann'))).toEqual(owners);
    expect(readings(await timelineOf(table, KEEPER)).at(-1)).toBe('48');
  });

  it('loses its numbers, the past’s too, once the table hides them', async () => {
    const table = harveysTable();
    loseFour(table);
    const kept = new TimelineBuilder(player('bob'));
    expect(readings(await kept.timeline(table.state, table))).toEqual(['60', '56']);
    table.run({ type: 'table.configure', settings: { numbers: 'own' } });
    const timeline = await kept.timeline(table.state, table);
    for (const { text, level } of timeline.descents[0]!.soundings) {
      expect(text).not.toMatch(/\d/);
      expect([0, 0.25, 0.5, 0.75, 1]).toContain(level);
    }
    expect(readings(timeline, 1)).toEqual(['70']);
  });

  it('reads only what is new, or what an undo reopened', async () => {
    const table = harveysTable();
    playAtRandom(table, 300);
    const kept = new TimelineBuilder(KEEPER);
    await kept.timeline(table.state, table);
    let read = 0;
    const counting = {
      stateAt: (seq: number) => table.stateAt(seq),
      read: (after: number, limit: number) => ((read += limit), table.read(after, limit)),
    };
    const { seq } = table.run({ type: 'notes.set', text: 'A note' });
    await kept.timeline(table.state, counting);
    expect(read).toBe(1);
    await table.amend({ type: 'history.undo', seq });
    await kept.timeline(table.state, counting);
    expect(read).toBe(3);
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('in random play of %s, with secrets and undos', (system) => {
  it('a kept timeline equals a fresh one, and ends where the viewer’s cards stand', async () => {
    const table = new TestTable(system, { seed: 11 });
    const viewers = [KEEPER, SCREEN, player('seat-1')];
    const kept = viewers.map((viewer) => new TimelineBuilder(viewer));
    for (let round = 0; round < 10; round++) {
      playAtRandom(table, 12, { secrets: true });
      const seq = pick(table, table.entries.slice(10)).seq;
      const upset = pick<Draft>(table, [
        { type: 'history.undo', seq },
        { type: 'history.undo', seq },
        { type: 'history.redo' },
        { type: 'history.rewind', to: seq },
        { type: 'table.configure', settings: { numbers: pick(table, ['shown', 'own', 'hidden'] as const) } },
        { type: 'character.edit', character: 'c1', seat: pick(table, ['seat-1', 'seat-2']) },
      ]);
      await table.amend(upset).catch((error: unknown) => expect(error).toBeInstanceOf(Refusal));
      for (const [index, viewer] of viewers.entries())
        expect(await kept[index]!.timeline(table.state, table)).toEqual(await timelineOf(table, viewer));
    }

    for (const viewer of viewers) {
      const { descents } = await timelineOf(table, viewer);
      const visible = table.log(viewer).map(({ seq }) => seq);
      for (const { soundings, marks } of descents)
        expect(visible).toEqual(expect.arrayContaining([...soundings, ...marks].map(({ seq }) => seq)));
      for (const { id, card } of table.view(viewer).characters)
        expect(descents.find((each) => each.id === id)?.soundings.at(-1)?.text, viewer.role).toBe(
          card.gauge?.text ?? card.word,
        );
    }
  });

  it('shows just what the viewer’s cards did, or would have done but for an undone action', async () => {
    const table = new TestTable(system, { seed: 12 });
    playAtRandom(table, 80, { secrets: true });
    const { seq } = table.entries.find(
      ({ command }) => command.type === 'horror.call' && command.auto && !command.visibility,
    )!;
    const shown = ({ states }: TestTable, viewer: Viewer, id: string) =>
      states
        .flatMap(
          (state) => viewFor(state, viewer).characters.find((each) => each.id === id)?.card.gauge ?? [],
        )
        .filter(
          (gauge, index, all) => gauge.text !== all[index - 1]?.text || gauge.value !== all[index - 1]?.value,
        );
    const withoutRepeats = (texts: string[]) => texts.filter((text, index) => text !== texts[index - 1]);
    for (const viewer of [KEEPER, SCREEN, player('seat-1')])
      for (const { id, soundings } of (await timelineOf(table, viewer)).descents)
        expect(withoutRepeats(soundings.map(({ text }) => text))).toEqual(
          withoutRepeats(shown(table, viewer, id).map(({ text }) => text)),
        );

    await table.amend({ type: 'history.undo', seq });
    const { table: other } = neverHappened(table);
    for (const { id, soundings } of (await timelineOf(table, KEEPER)).descents) {
      // The second table types dice in one at a time, so it passes through every value of the first, and more.
      const passed = shown(other, KEEPER, id).map(({ text }) => text);
      let at = 0;
      for (const { text } of soundings)
        expect((at = passed.indexOf(text, at)), `${id} at ${text}`).toBeGreaterThan(-1);
      expect(soundings.at(-1)!.text).toBe(passed.at(-1));
    }
  });
});
