import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Card, CharacterView, Command, LogEntry, Prompt, TableKeys, Values, View } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Brink, runBrink } from '../support/brink.ts';
import type { HttpClient } from '../support/http-client.ts';

const SYSTEMS = ['anguish', 'coc6', 'coc7', 'nameless', 'stark'] as const;
const VIEWERS = ['keeper', 'player', 'screen'] as const;
type System = (typeof SYSTEMS)[number];
type Viewer = (typeof VIEWERS)[number];

interface OldTable extends TableKeys {
  seat: string;
  playerKey: string;
  /** A revoked seat's, and a screen's that was replaced. */
  stoppedKeys: string[];
  /** Ada's first fright. */
  toUndo: number;
  /** The undo of Bram's first fright. */
  toRedo: number;
}

/** What the build that wrote the fixtures answered. `past` is the Keeper's view of an earlier moment. */
type Answers = Record<Viewer, { state: View; log: LogEntry[] }> & { past: View };

const FIXTURES = join(import.meta.dirname, '../fixtures/format-1');
const RELEASE = join(FIXTURES, 'release');
const BACKUP = join(RELEASE, 'campaigns.backup');
const read = (file: string) => readFileSync(join(FIXTURES, file), 'utf8');
const unzip = (path: string) => gunzipSync(readFileSync(path)).toString();
const oldExport = (system: System) => unzip(join(RELEASE, `${system}.jsonl.gz`));
const OLD = JSON.parse(read('release/keys.json')) as { hostKey: string; tables: Record<System, OldTable> };
const env = { BRINK_HOST_KEY: OLD.hostKey };

const scratch = mkdtempSync(join(tmpdir(), 'brink-format-1-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/**
 * Ada and Bram met the same two frights with the same real dice, and Bram's first was undone.
 * These are the minds that the rules give for both frights, and for the second alone.
 */
const FRIGHTS: Record<System, { both: Values; second: Values }> = {
  // Sanity 5 against anguish of 9, then 6: the 6 only Shakes someone who is not Shaken yet.
  anguish: { both: { madness: 2, shaken: true }, second: { madness: 0, shaken: true } },
  // SAN 60, less 4, less 3.
  coc6: { both: { san: 53 }, second: { san: 57 } },
  coc7: { both: { san: 53 }, second: { san: 57 } },
  // A d8 fails twice, first with a natural 1. The table's die shows 1, then 2.
  nameless: {
    both: { sanity: 6, hindrances: [{ id: 'jumpy' }, { id: 'sleepless' }] },
    second: { sanity: 8, hindrances: [{ id: 'sleepless' }] },
  },
  // 2 points, then 3 with a d20 of 2 and a d4 of 3.
  stark: { both: { points: 5, breakdown: 'hiding' }, second: { points: 3, breakdown: 'hiding' } },
};

/** A new horror for Dov, whose mind is whole, with the dice for each of its prompts. */
const NEW_PLAY: Record<System, { horror: Values; dice: number[][]; mind: Values }> = {
  anguish: { horror: { anguish: '1d10' }, dice: [[2, 3], [9]], mind: { madness: 1, shaken: true } },
  coc6: { horror: { loss: '0/1D6' }, dice: [[70], [2]], mind: { san: 58 } },
  coc7: { horror: { loss: '0/1D6' }, dice: [[70], [2]], mind: { san: 58 } },
  nameless: { horror: {}, dice: [[2, 3], [1]], mind: { sanity: 8, hindrances: [{ id: 'jumpy' }] } },
  stark: { horror: { points: 1 }, dice: [[12]], mind: { points: 1, breakdown: null } },
};

const pick = (from: object, keys: string[]) =>
  Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));

// Cards and prompts are worded afresh by each version, so their prose is left out. The log's is stored, and is not.
const cardOutline = (card?: Card | null) =>
  card && {
    ...pick(card, ['fray', 'out', 'minor']),
    gauge: card.gauge && pick(card.gauge, ['value', 'max']),
    stats: card.stats.length,
    conditions: card.conditions.map((condition) => pick(condition, ['tone', 'until', 'secret'])),
    timers: card.timers.map(({ until }) => until),
  };

const promptOutline = (prompt: Prompt | null) =>
  prompt && {
    ...pick(prompt, ['id', 'title', 'by', 'visibility', 'at', 'entered', 'reading']),
    dice: prompt.dice?.map((die) => pick(die, ['sides', 'aces', 'subtracted'])),
    modifiers: prompt.modifiers?.map(({ value }) => value),
    target: prompt.target?.value,
    options: prompt.options?.map(({ id }) => id),
  };

/** The rules' own English in the fixtures' minds, which now hold ids. Their hindrances are all on Brink's table. */
const withIds = (key: string, value: unknown) => {
  if (key === 'fractures')
    return (value as Values[]).map((each) => pick(each, ['id', 'severity', 'permanent', 'cause', 'rested']));
  if (key === 'brokenFor') return undefined;
  if (key === 'handMood') return (value as string | null)?.toLowerCase() ?? null;
  return key === 'reaction' && value === 'Faints' ? 'reaction.faint' : value;
};

const characterOutline = (character: CharacterView) => ({
  ...pick(character, ['id', 'name', 'seat', 'away', 'retired', 'sheet', 'mind', 'course', 'queued', 'notes']),
  card: cardOutline(character.card),
  seenByTable: cardOutline(character.seenByTable),
  seenByOwner: cardOutline(character.seenByOwner),
  prompt: promptOutline(character.prompt),
  asides: character.asides?.map(promptOutline),
});

const viewOutline = (view: View, ...leftOut: string[]) => ({
  ...pick(view, ['name', 'system', 'clock', 'scene', 'session', 'seats', 'notes', 'prepared']),
  houseRules: view.houseRules,
  settings: pick(view.settings, ['numbers', 'realDice', 'disordersOnScreen', 'struck']),
  characters: view.characters.filter(({ id }) => !leftOut.includes(id)).map(characterOutline),
});

const entryOutline = (entry: LogEntry) => ({
  ...pick(entry, ['seq', 'action', 'type', 'by', 'time', 'clock', 'title', 'text']),
  ...pick(entry, ['visibility', 'characters', 'undone', 'permanent']),
  lines: entry.lines.map((line) => ({
    ...pick(line, ['kind', 'character', 'name', 'at', 'tone', 'visibility', 'undone', 'retold', 'mark']),
    ...pick(line, ['text', 'label', 'outcome', 'roll', 'dice', 'modifiers', 'total', 'target', 'entered']),
  })),
});

const mindsIn = ({ characters }: View) => Object.fromEntries(characters.map(({ id, mind }) => [id, mind]));
const characterIn = ({ characters }: View, id: string) => characters.find((each) => each.id === id)!;

/** An export's entries as they are stored: without the header, and without the checksums that follow from it. */
const entriesIn = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.replace(/,"check":"\w+"}$/, '}'));

async function importInto(brink: Brink, text: string) {
  const headers = { 'content-type': 'application/x-ndjson' };
  const answer = await brink.host.request<TableKeys>('POST', '/api/tables/import', text, headers);
  expect(answer.status, answer.text).toBe(200);
  return answer.body;
}

function unpack(folder: string, data: string) {
  for (const file of readdirSync(join(RELEASE, folder), { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.gz')) continue;
    const path = join(data, file.replace(/\.gz$/, ''));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, gunzipSync(readFileSync(join(RELEASE, folder, file))));
  }
}

async function runOn(data: string, ...args: string[]) {
  const { code, stdout, stderr } = await runBrink([...args, '--json', '--data', data], env);
  expect(code, stdout + stderr).toBe(0);
  return JSON.parse(stdout) as { tables: { id: string; entries: number; fault: string | null }[] };
}

const SOURCES: { source: string; fill?: (data: string) => unknown }[] = [
  { source: 'exports' },
  { source: 'backup', fill: (data) => runOn(data, 'restore', BACKUP) },
  { source: 'sqlite-folder', fill: (data) => unpack('sqlite-folder', data) },
  { source: 'redis-folder', fill: (data) => unpack('redis-folder', data) },
];

// The tests of one source share its tables, and each goes on from where the last left them.
describe.each(SOURCES)('format 1, from the $source', ({ source, fill }) => {
  const data = join(scratch, source);
  const tables = { ...OLD.tables };
  let brink: Brink;

  beforeAll(async () => {
    await fill?.(data);
    brink = await Brink.start({ data, env });
    if (fill) return;
    for (const system of SYSTEMS) {
      const keys = await importInto(brink, oldExport(system));
      const { key } = await brink
        .as(keys.keeperKey)
        .post<{ key: string }>(`/api/tables/${keys.id}/keys`, { role: 'player', seat: tables[system].seat });
      tables[system] = { ...tables[system], ...keys, playerKey: key };
    }
  });
  afterAll(() => brink.stop());

  describe.each(SYSTEMS)('%s', (system) => {
    const old = JSON.parse(unzip(join(RELEASE, `${system}.answers.json.gz`)), withIds) as Answers;
    const last = old.keeper.state.seq;
    let id: string;
    let as: Record<Viewer, HttpClient>;
    const character = async (name: string) => characterIn(await as.keeper.state(id), name);

    beforeAll(() => {
      const { keeperKey, playerKey, screenKey } = tables[system];
      id = tables[system].id;
      as = { keeper: brink.as(keeperKey), player: brink.as(playerKey), screen: brink.as(screenKey) };
    });

    it.each(VIEWERS)('shows the %s the table and the log that it showed', async (viewer) => {
      expect(viewOutline(await as[viewer].state(id))).toEqual(viewOutline(old[viewer].state));
      const log = (await as[viewer].log(id)).filter(({ seq }) => seq <= last);
      // A whisper that was undone leaves its player's log, and each line of an entry that was rewound over says so.
      const expected = old[viewer].log
        .filter(({ type, undone }) => viewer === 'keeper' || type !== 'whisper.send' || !undone)
        .map((entry) =>
          entry.undone && entry.lines.every(({ undone }) => !undone)
            ? { ...entry, lines: entry.lines.map((line) => ({ ...line, undone: true })) }
            : entry,
        );
      expect(log.map(entryOutline)).toEqual(expected.map(entryOutline));
    });

    it('shows a past moment as it stood', async () => {
      expect(viewOutline(await as.keeper.state(id, old.past.seq))).toEqual(viewOutline(old.past));
    });

    it('knows its links, and no key that was stopped', async () => {
      const { keeperKey, inviteKey, screenKey, stoppedKeys } = tables[system];
      expect(await brink.host.get(`/api/tables/${id}/links`)).toMatchObject({
        keeperKey,
        inviteKey,
        screenKey,
      });
      expect(await brink.as(inviteKey).get(`/api/tables/${id}/invitation`)).toMatchObject({ system });
      for (const key of stoppedKeys)
        expect((await brink.as(key).request('GET', `/api/tables/${id}/state`)).status).toBe(401);
    });

    it('answers a stored command of each type with its first ack', async () => {
      const entries = entriesIn(oldExport(system)).map(
        (json) => JSON.parse(json) as { seq: number; author: { role: Viewer | 'host' }; command: Command },
      );
      const oneOfEach = new Map(entries.map((entry) => [entry.author.role + entry.command.type, entry]));
      for (const { seq, author, command } of oneOfEach.values())
        if (author.role !== 'host')
          expect(await as[author.role].send(id, command)).toEqual({ ok: true, seq });
    });

    it('undoes an old action, with later dice as they fell and all else as it was', async () => {
      expect(characterIn(old.keeper.state, 'ada').mind).toMatchObject(FRIGHTS[system].both);
      await as.keeper.run(id, { type: 'history.undo', seq: tables[system].toUndo });
      expect(await character('ada')).toMatchObject({ mind: FRIGHTS[system].second, prompt: null });
      for (const viewer of VIEWERS)
        expect(viewOutline(await as[viewer].state(id), 'ada')).toEqual(viewOutline(old[viewer].state, 'ada'));
    });

    it('redoes an old undo', async () => {
      expect(characterIn(old.keeper.state, 'bram').mind).toMatchObject(FRIGHTS[system].second);
      await as.keeper.run(id, { type: 'history.redo', seq: tables[system].toRedo });
      expect(await character('bram')).toMatchObject({ mind: FRIGHTS[system].both, prompt: null });
    });

    if (system === 'anguish' || system === 'nameless')
      it('finishes a roll that had aced', async () => {
        const { id: prompt, dice } = characterIn(old.keeper.state, 'ace').prompt!;
        const { sides } = dice![0]!;
        await as.player.run(id, { type: 'prompt.answer', character: 'ace', prompt, faces: [3] });
        expect((await as.keeper.log(id)).at(-1)!.lines[0]).toMatchObject({
          dice: [{ faces: [sides, 3] }, { faces: [2] }],
          total: sides + 3,
        });
      });

    if (system === 'anguish')
      it('finishes a treatment, which mends the other character', async () => {
        const prompt = characterIn(old.keeper.state, 'dov').prompt!.id;
        expect((await character('eve')).mind).toMatchObject({ madness: 1 });
        await as.keeper.run(id, { type: 'prompt.answer', character: 'dov', prompt, faces: [7, 3] });
        expect((await character('eve')).mind).toMatchObject({ madness: 0 });
      });

    it('plays every open prompt and aside to its end', async () => {
      const open = async () =>
        (await as.keeper.state(id)).characters.flatMap(({ id: character, prompt, asides }) => {
          const next = prompt ?? asides?.[0];
          return next ? [{ character, prompt: next.id }] : [];
        });
      // Bounded, so that a prompt which never closes fails the test.
      for (let round = 0, owed = await open(); owed.length && round < 20; round++, owed = await open())
        for (const each of owed) await as.keeper.run(id, { type: 'prompt.answer', ...each, auto: true });
      expect(await open()).toEqual([]);
    });

    it('plays on, and amends across both formats', async () => {
      const { horror, dice, mind } = NEW_PLAY[system];
      await as.keeper.run(id, { type: 'horror.call', targets: ['dov'], horror: { name: 'Dawn', ...horror } });
      for (const faces of dice) {
        const prompt = (await character('dov')).prompt!.id;
        await as.keeper.run(id, { type: 'prompt.answer', character: 'dov', prompt, faces });
      }
      expect(await character('dov')).toMatchObject({ mind, prompt: null });

      const before = mindsIn(await as.keeper.state(id));
      await as.keeper.run(id, { type: 'history.redo', seq: tables[system].toUndo });
      const { ada } = mindsIn(old.keeper.state);
      expect(mindsIn(await as.keeper.state(id))).toEqual({ ...before, ada });
    });

    it('keeps its name, notes and settings through a new rewind over old undos and rewinds', async () => {
      const upkeep = (view: View) => pick(view, ['name', 'notes', 'prepared', 'settings', 'houseRules']);
      const before = await as.keeper.state(id);
      const fork = await as.keeper.post<TableKeys>(`/api/tables/${id}/fork`, { at: before.seq });
      await brink.as(fork.keeperKey).run(fork.id, { type: 'history.rewind', to: 2 });
      expect(upkeep(await brink.as(fork.keeperKey).state(fork.id))).toMatchObject(upkeep(before));
    });

    it('has the same minds once its first ended day, or first time passed, is undone and redone', async () => {
      const { seq } = old.keeper.log.find(
        ({ type, undone }) => !undone && (type === 'day.end' || type === 'clock.advance'),
      )!;
      const fork = await as.keeper.post<TableKeys>(`/api/tables/${id}/fork`, {
        at: old.keeper.log.find(({ amends }) => amends)!.seq - 1,
      });
      const keeper = brink.as(fork.keeperKey);
      const minds = mindsIn(await keeper.state(fork.id));
      await keeper.run(fork.id, { type: 'history.undo', seq });
      await keeper.run(fork.id, { type: 'history.redo' });
      expect(mindsIn(await keeper.state(fork.id))).toEqual(minds);
    });

    it('is the same table in a fork, and after export and import', async () => {
      const now = await as.keeper.state(id);
      const copies = [
        await as.keeper.post<TableKeys>(`/api/tables/${id}/fork`, { at: now.seq }),
        await importInto(brink, await as.keeper.get(`/api/tables/${id}/export`)),
      ];
      for (const copy of copies) {
        const { characters } = await brink.as(copy.keeperKey).state(copy.id);
        expect(characters.map(characterOutline)).toEqual(now.characters.map(characterOutline));
      }
    });
  });

  it('passes `brink verify`, and has every old entry stored byte for byte', async () => {
    const file = join(scratch, `${source}.backup`);
    const [{ tables: verified }] = await Promise.all([runOn(data, 'verify'), runOn(data, 'backup', file)]);
    // Each table, its three forks and its copy.
    expect(verified.map(({ fault }) => fault)).toEqual(Array(SYSTEMS.length * 5).fill(null));

    const lines = unzip(file).split('\n');
    for (const system of SYSTEMS) {
      const entries = entriesIn(oldExport(system));
      const mark = lines.findIndex((line) =>
        line.startsWith(`{"backup":"table","id":"${tables[system].id}"`),
      );
      expect(lines.slice(mark + 1, mark + 1 + entries.length)).toEqual(entries);
    }
  });
});

describe('format 1, from the short exports', () => {
  /** A horror whose undo needs no new die, and what the build that wrote it makes of a mind that rolled after it. */
  const UNDONE: Record<System, { seq: number; minds: Values }> = {
    anguish: { seq: 16, minds: { c3: { madness: 1 } } },
    coc6: { seq: 21, minds: { c1: { san: 55 } } },
    coc7: { seq: 32, minds: { c1: { san: 48 } } },
    nameless: { seq: 14, minds: { c3: { sanity: 8, hindrances: [{ id: 'sleepless' }] } } },
    stark: { seq: 16, minds: { c2: { points: 3 } } },
  };
  let brink: Brink;
  beforeAll(async () => {
    brink = await Brink.start();
  });
  afterAll(() => brink.stop());

  it.each(SYSTEMS)('%s has the minds that it had, and play and undo go on', async (system) => {
    const { id, keeperKey } = await importInto(brink, read(`${system}.jsonl`));
    const keeper = brink.as(keeperKey);
    const minds = async () => mindsIn(await keeper.state(id));
    const expected = JSON.parse(read(`${system}.minds.json`), withIds) as Values;
    expect(await minds()).toMatchObject(expected);
    expect(entriesIn(await keeper.get(`/api/tables/${id}/export`))).toEqual(
      entriesIn(read(`${system}.jsonl`)),
    );

    const state = await keeper.state(id);
    const prompt = characterIn(state, 'later').prompt!.id;
    expect(await keeper.run(id, { type: 'prompt.answer', character: 'later', prompt, auto: true })).toBe(
      state.seq + 1,
    );
    await keeper.run(id, { type: 'history.rewind', to: state.seq });
    expect(await minds()).toMatchObject(expected);

    await keeper.run(id, { type: 'history.undo', seq: UNDONE[system].seq });
    expect(await minds()).toMatchObject(UNDONE[system].minds);
    await keeper.run(id, { type: 'history.redo' });

    // A redo leaves no trace of its undo, even one that reached back to the first horror.
    const first = (await keeper.log(id)).find(({ type, undone }) => type === 'horror.call' && !undone)!;
    await keeper.run(id, { type: 'history.undo', seq: first.seq });
    await keeper.run(id, { type: 'history.redo' });
    expect(await minds()).toMatchObject(expected);
  });
});
