import { Preview } from '@brink/events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { reaches } from '../table/secrets/audience.ts';
import { randomAmendment } from '../testing/amend-at-random.ts';
import { neverHappened } from '../testing/never-happened.ts';
import { noHalfRolls, pick, playAtRandom, seatParty } from '../testing/random-play.ts';
import { seededRandom } from '../testing/seeded-random.ts';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { Refusal } from '../words/refusal.ts';
import { isHistory } from './undo-index.ts';

const VIEWERS = [KEEPER, player('seat-1'), SCREEN];
// For a longer search: VITE_RUNS=2000 VITE_SEED=7 npm test -- oracle
const RUNS = Number(import.meta.env.VITE_RUNS ?? 60);
const SEED = Number(import.meta.env.VITE_SEED ?? 1928);

/** Each number seeds one command and its dice, so that shrinking takes commands out. */
const plays = fc.array(fc.noBias(fc.noShrink(fc.nat())), { minLength: 1, maxLength: 70, size: 'max' });
const undos = fc.array(fc.noBias(fc.noShrink(fc.nat())), { minLength: 1, maxLength: 3 });

function playedFrom(system: string, seeds: number[]) {
  const table = new TestTable(system);
  seatParty(table);
  for (const seed of seeds) {
    table.random = seededRandom(seed);
    playAtRandom(table, 1, { secrets: true, shape: noHalfRolls });
  }
  return table;
}

/** An undo of an action or of one target, or a correction. */
function undoFrom(table: TestTable, seed: number) {
  table.random = seededRandom(seed);
  const log = table.log().filter(({ permanent, amends, undone }) => !permanent && !amends && !undone);
  const rolls = log.flatMap(({ seq, lines }) =>
    lines.flatMap((line) => (line.kind === 'roll' && !line.undone ? { seq, ...line } : [])),
  );
  const [way, roll, entry] = [
    table.random(6),
    pick(table, rolls),
    pick(
      table,
      log.filter(({ seq, action }) => seq === action),
    ),
  ];
  if (way <= 2 && roll)
    return {
      type: 'history.undo',
      seq: roll.seq,
      roll: roll.roll,
      faces: roll.dice.map(({ sides }) => table.random(sides - 1)),
    };
  const one = way === 3 && entry.type === 'horror.call';
  return { type: 'history.undo', seq: entry.seq, ...(one && { character: pick(table, entry.characters) }) };
}

function refused(error: unknown) {
  expect(error).toBeInstanceOf(Refusal);
}

/** The story that stands, without what depends on which entry a line fell in, or on who threw the die. */
function storyOf(table: TestTable, viewer, originalOf = (seq: number) => seq, only?: string) {
  const log = table.log(viewer).filter(({ seq }) => !isHistory(table.entries[seq - 1].command));
  const lines = log
    .flatMap(({ lines, type }) =>
      lines.map((line) => ({ ...line, action: type === 'prompt.change' ? 0 : originalOf(line.action) })),
    )
    .filter(({ undone, character }) => !undone && (!only || character === only))
    .map(({ entered: _e, supplied: _s, amended: _a, roll: _r, action, ...line }) => ({
      ...line,
      ...(viewer === KEEPER && { action }),
    }));
  const of = (id: string, kinds: string[]) =>
    lines.filter(({ character, kind }) => character === id && kinds.includes(kind));
  const ids = [...new Set(lines.map(({ character }) => character))].sort();
  return {
    // An aside waits when it is typed in, so choices and their notes may come a little later.
    rolls: ids.map((id) => of(id, ['roll'])),
    rest: ids.map((id) =>
      of(id, ['choice', 'note'])
        .map((line) => JSON.stringify([line.visibility, line.text ?? line.label, line]))
        .sort(),
    ),
    actions: log
      .filter(({ undone, type }) => !undone && !type.startsWith('prompt.') && !only)
      .map(({ title, clock, type, characters, spared = [] }) => ({
        title,
        clock,
        targets: type === 'horror.call' && characters.filter((id) => !spared.includes(id)),
      })),
  };
}

const mindsOf = (table: TestTable, viewer) =>
  table
    .view(viewer)
    .characters.map(({ id, mind, card, prompt }) => ({ id, mind, card, prompt: prompt?.label }));

let last: TestTable;

/** Runs a property, and on failure gives the shrunk play entry by entry. */
async function check(property, numRuns: number) {
  const { failed, counterexample } = await fc.check(property, { seed: SEED, numRuns });
  if (!failed) return;
  await fc.assert(property, { examples: [counterexample], numRuns: 1, endOnFailure: true }).catch((error) => {
    const play = last.entries.map(
      ({ seq, command: { id: _id, ...command } }) => `${seq} ${JSON.stringify(command)}`,
    );
    throw new Error(play.join('\n'), { cause: error.cause });
  });
}

describe.each(SYSTEMS.map(({ id }) => id))('undo in %s', (system) => {
  it('gives the minds and the story of a table where it never happened, to all who are told of it', async () => {
    const seen = { retold: 0, supplied: 0, told: 0, untold: 0 };
    const property = fc.asyncProperty(plays, undos, async (seeds, undoSeeds) => {
      const table = (last = playedFrom(system, seeds));
      const stored = [...table.stored];
      const before = VIEWERS.map((viewer) => storyOf(table, viewer));
      for (const seed of undoSeeds) await table.amend(undoFrom(table, seed)).catch(refused);
      const { table: other, originalOf } = neverHappened(table);
      expect(table.stored.slice(0, stored.length)).toEqual(stored);
      const { clock, scene, session, houseRules, notes } = other.state;
      expect(table.state).toMatchObject({ clock, scene, session, houseRules, notes });

      VIEWERS.forEach((viewer, index) => {
        const audiences = table.state.amendments.map((amendment) => amendment.audiences);
        const isPublic = viewer === KEEPER || audiences.every((each) => each.includes('table'));
        const hears = audiences.map((each) => each.some((audience) => reaches(audience, viewer)));
        const only = isPublic ? undefined : 'c1';
        if (hears.every(Boolean)) {
          expect(storyOf(table, viewer, undefined, only), viewer.role).toEqual(
            storyOf(other, viewer, (seq) => originalOf.get(seq)!, only),
          );
          if (isPublic) expect(mindsOf(table, viewer), viewer.role).toEqual(mindsOf(other, viewer));
          seen.told += Number(viewer !== KEEPER);
        } else if (!hears.some(Boolean)) {
          expect(storyOf(table, viewer), viewer.role).toEqual(before[index]);
          seen.untold++;
        }
      });
      const lines = table.log().flatMap((entry) => entry.lines);
      seen.retold += Number(lines.some(({ amended }) => amended));
      seen.supplied += Number(lines.some(({ supplied }) => supplied));
    });
    await check(property, RUNS);
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
  });

  it('previews all that it changes, and nothing else', async () => {
    const property = fc.asyncProperty(plays, undos, async (seeds, undoSeeds) => {
      const table = (last = playedFrom(system, seeds));
      for (const seed of undoSeeds) {
        table.random = seededRandom(seed);
        const command = randomAmendment(table);
        const preview = await table.preview(command).catch(refused);
        if (!preview) continue;
        const [view, log] = [table.view(), table.log()];
        await table.amend(command);
        expect(Preview.parse(preview)).toEqual(preview);
        expect(table.told(table.state.seq)!.title).toBe(preview.title);

        const { characters, seq: _seq, redo: _redo, redoLifts: _lifts, ...fields } = table.view();
        expect({ ...view, ...preview.table.after }).toMatchObject(fields);
        const promised = new Map(view.characters.map((each) => [each.id, each]));
        for (const { before, after } of preview.characters)
          if (after) promised.set(after.id, after);
          else promised.delete(before.id);
        expect(new Map(characters.map((each) => [each.id, each]))).toEqual(promised);

        const gist = (line, { clock }) =>
          JSON.stringify([
            line.character,
            line.text ?? line.label,
            line.outcome,
            line.total,
            line.target,
            line.at - clock,
          ]);
        const standing = (entry) =>
          entry.lines.filter(({ undone }) => !undone).map((line) => gist(line, entry));
        for (const was of log) {
          const [now, retold] = [table.told(was.seq)!, preview.retold.find(({ seq }) => seq === was.seq)];
          const lines = standing(was);
          for (const line of retold?.lines ?? []) {
            if (line.amended) lines.push(gist(line, retold));
            else expect(lines.splice(lines.indexOf(gist(line, retold)), 1)).toEqual([gist(line, retold)]);
          }
          expect(standing(now).sort(), `entry ${was.seq}`).toEqual(lines.sort());
          const header = ({ undone, title, spared }) => (undone ? 'undone' : { title, spared });
          expect(header(now), `entry ${was.seq}`).toEqual(header(retold ?? was));
        }
        const dice = (entries) =>
          entries
            .flatMap(({ lines }) => lines)
            .filter((line) => line.supplied && !line.undone)
            .map(({ roll, total }) => JSON.stringify([roll, total]));
        const known = [...dice(log), ...dice([{ lines: preview.supplied }]), ...dice(preview.retold)];
        expect(known).toEqual(expect.arrayContaining(dice(table.log())));
      }
    });
    await check(property, RUNS / 2);
  });
});
