import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { amendAtRandom, playAtRandom, player, SCREEN, TestTable } from '../testing/index.ts';
import { offersFor } from '../views/offers.ts';
import { viewFor } from '../views/view.ts';
import { DAY } from '../words/time.ts';
import { audienceKey, updateFor } from './update.ts';

const [ANN, BOB] = [player('ann'), player('bob')];

/** All that a viewer can be given, by any route, at every moment of the game. */
function everythingFor(table: TestTable, viewer) {
  const { entries, states, state } = table;
  return entries.map((entry, index) => {
    const after = states[index];
    const own = after.characters.filter(({ seat }) => seat && seat === viewer.seat);
    const update = updateFor(states[index - 1] ?? null, entry, after, viewer);
    return [
      viewFor(after, viewer, state),
      update,
      table.told(entry.seq, viewer),
      own.map(({ id }) => offersFor(after, viewer, id)),
    ];
  });
}

function plantMarkers(draft) {
  if (draft.type === 'notes.set') return { ...draft, text: 'for-keeper' };
  if (draft.type === 'secret.reveal') return { type: 'whisper.send', seat: 'seat-2', text: 'for-seat-2' };
  if (draft.type !== 'horror.call' || !draft.visibility) return draft;
  const targets = draft.visibility === 'private' ? ['c2'] : draft.targets;
  return {
    ...draft,
    targets,
    horror: { ...draft.horror, name: draft.visibility === 'private' ? 'for-seat-2' : 'for-keeper' },
  };
}

describe.each(SYSTEMS.map(({ id }) => id))('secrets in %s', (system) => {
  async function secretiveGame(seed: number, shape = plantMarkers) {
    const table = new TestTable(system, { seed });
    for (let round = 0; round < 8; round++) {
      playAtRandom(table, 18, { secrets: true, shape });
      await amendAtRandom(table);
    }
    return table;
  }

  it('lets no marker reach anyone that it was not meant for', async () => {
    const found = new Set();
    for (let seed = 1; seed <= 4; seed++) {
      const table = await secretiveGame(seed);
      for (const viewer of [SCREEN, player('seat-1'), player('seat-2')]) {
        for (const [marker] of JSON.stringify(everythingFor(table, viewer)).matchAll(
          /for-(?:keeper|seat-2)/gi,
        ))
          found.add(`${viewer.seat ?? 'screen'}: ${marker}`);
      }
    }
    expect([...found]).toEqual(['seat-2: for-seat-2']);
  });

  it('shows nothing of a hidden entry, or of undoing one: no message, and the same minds', async () => {
    let hiddenLosses = 0;
    for (let seed = 11; seed <= 14; seed++) {
      const { entries, states } = await secretiveGame(seed);
      entries.forEach((entry, index) => {
        if (entry.headlines.some(({ audience }) => audience !== 'keeper')) return;
        const [before, after] = [states[index - 1], states[index]];
        const mindsFor = (state, viewer) =>
          viewFor(state, viewer).characters.map(({ mind, card, course }) => ({ mind, card, course }));
        hiddenLosses += Number(
          after.characters.some(({ course }, at) => course.at(-1) < before.characters[at]?.course.at(-1)),
        );
        for (const viewer of [SCREEN, player('seat-1')]) {
          const update = updateFor(before, entry, after, viewer);
          // A public horror that was waiting behind the hidden one may come up.
          if (
            update &&
            before.characters.some(({ queue }) => queue.some(({ visibility }) => visibility !== 'keeper'))
          )
            continue;
          expect(update, `seed ${seed}, entry ${entry.seq}`).toBeNull();
          expect(mindsFor(after, viewer), `seed ${seed}, entry ${entry.seq}`).toEqual(
            mindsFor(before, viewer),
          );
        }
      });
    }
    expect(hiddenLosses).toBeGreaterThan(2);
  });

  it('gives no number of a mind away at a table that hides them', async () => {
    const table = new TestTable(system, { seed: 21 });
    table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    playAtRandom(table, 250);
    const bookkeeping = new Set([
      'id',
      'character',
      'seat',
      'title',
      'at',
      'until',
      'fray',
      'queued',
      'action',
      'name',
    ]);
    const numbered = (value, key = '') =>
      typeof value === 'object' && value
        ? Object.entries(value).flatMap(([inner, each]) =>
            bookkeeping.has(inner) ? [] : numbered(each, inner),
          )
        : /\d/.test(String(value))
          ? [`${key}: ${value}`]
          : [];
    expect(numbered(table.states.map((state) => viewFor(state, SCREEN).characters))).toEqual([]);
    expect(numbered(table.log(player('seat-1')).map(({ lines }) => lines))).toEqual([]);
    expect(numbered(table.log().map(({ lines }) => lines)).length).toBeGreaterThan(100);
  });
});

describe('a hidden loss', () => {
  function afterHiddenLoss(visibility, loss = '3') {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 60, int: 60 }, { name: 'Amanda', seat: 'ann' });
    table.seat('bob');
    const { seq } = table.call('amanda', { name: 'The whisperer', loss }, { visibility });
    const seen = () =>
      [undefined, ANN, BOB, SCREEN].map((viewer) => table.character('amanda', viewer).mind.san);
    return { table, seq, seen };
  }

  it.each([
    ['keeper', [57, 60, 60, 60]],
    ['private', [57, 57, 60, 60]],
    ['table', [57, 57, 57, 57]],
  ])('costs what it costs, and with visibility %s is seen as %j', (visibility, sans) => {
    expect(afterHiddenLoss(visibility).seen()).toEqual(sans);
  });

  it("shows on the Keeper's card beside what the others still see", () => {
    const { card, seenByTable, seenByOwner } = afterHiddenLoss('private').table.character('amanda');
    expect([card.gauge.value, seenByTable.gauge.value, seenByOwner]).toEqual([57, 60, null]);
  });

  it('stays hidden in a public prompt, until the roll gives the number away but not the cause', () => {
    const { table, seen } = afterHiddenLoss('keeper');
    table.call('amanda', { name: 'Ghoul', loss: '0/1' });
    expect(table.character('amanda', ANN).prompt.target.value).toBe(60);
    table.roll('amanda', 58);
    expect(seen()).toEqual([56, 56, 56, 56]);
    expect(table.character('amanda', SCREEN).course).toEqual([60, 56]);
    expect(JSON.stringify(everythingFor(table, ANN))).not.toMatch(/whisperer/i);
  });

  it('leaves no veil when it comes to nothing, even behind a public loss', () => {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 60, int: 60 }, { seat: 'ann' });
    table.call('amanda', { loss: '1D4' });
    table.call('amanda', { loss: '0' }, { visibility: 'private' });
    table.roll('amanda', 2);
    expect(table.state.characters[0].seenByTable).toBeNull();
  });

  it('stays hidden through a public loss that takes no roll', () => {
    const { table, seen } = afterHiddenLoss('keeper');
    table.call('amanda', { name: 'Tome', loss: '1' });
    expect(seen()).toEqual([56, 59, 59, 59]);
  });

  it('keeps what the clock makes of it as hidden', () => {
    const { table } = afterHiddenLoss('keeper', '5');
    table.roll('amanda', 1);
    table.run({ type: 'prompt.auto', targets: ['amanda'] });
    expect([table.mind('amanda').insanity, table.character('amanda', ANN).mind.insanity]).toEqual([
      'temporary',
      null,
    ]);
    table.advance(DAY);
    expect(table.lines().length).toBeGreaterThan(0);
    expect(table.lines(ANN)).toEqual([]);
  });

  it('is undone as secretly, even once a roll has shown the number', async () => {
    const { table, seq, seen } = afterHiddenLoss('keeper');
    table.call('amanda', { name: 'Ghoul', loss: '0/1' });
    table.roll('amanda', 1);
    const undo = await table.amend({ type: 'history.undo', seq });
    expect(table.told(undo.seq, ANN)).toBeNull();
    expect(seen()).toEqual([60, 57, 57, 57]);
  });

  it('is undone with a new prompt, where the open one was built on it', async () => {
    const table = new TestTable('anguish');
    table.add('amanda', { spirit: 8, smarts: 6, resilience: 6 }, { seat: 'ann' });
    const { seq } = table.run({
      type: 'mind.set',
      character: 'amanda',
      mind: { madness: 1 },
      visibility: 'keeper',
    });
    table.call('amanda', { anguish: '10' });
    table.roll('amanda', 2, 3);
    table.choose('amanda', 'decline');
    const [before, asked] = [table.state, table.character('amanda', ANN).prompt];
    expect(asked.modifiers).toEqual([{ value: -1, cause: 'Madness' }]);

    const undo = await table.amend({ type: 'history.undo', seq });
    const { prompt } = table.character('amanda', ANN);
    expect(prompt).toMatchObject({ label: asked.label, modifiers: [] });
    expect(updateFor(before, undo, table.state, ANN)).toMatchObject({
      type: 'prompt.change',
      lines: [],
      changes: { characters: [{ id: 'amanda', prompt }] },
    });
    expect(prompt.id).not.toBe(asked.id);
  });

  it('can be revealed, with or without its cause', async () => {
    const { table, seq, seen } = afterHiddenLoss('keeper');
    table.run({ type: 'secret.reveal', targets: ['amanda'] });
    expect(seen()).toEqual([57, 57, 57, 57]);
    expect(JSON.stringify(table.log(BOB))).not.toMatch(/whisperer/);
    await table.amend({ type: 'secret.reveal', targets: ['amanda'], seq });
    expect(table.log(BOB).at(-1)).toMatchObject({
      title: 'Revealed: The whisperer',
      lines: [{ text: expect.stringMatching(/3/) }],
    });
  });

  it('is no news to its own player when it is revealed, who so gets an update of their own', async () => {
    const { table, seq } = afterHiddenLoss('private');
    table.run({ type: 'secret.reveal', targets: ['amanda'] });
    const before = table.state;
    const entry = await table.amend({ type: 'secret.reveal', targets: ['amanda'], seq });
    expect([ANN, BOB].map((viewer) => table.lines(viewer)[0].retold)).toEqual([true, undefined]);
    expect(audienceKey(before, entry, table.state, ANN)).not.toBe(
      audienceKey(before, entry, table.state, BOB),
    );
  });

  it("is not handed to the character's next player", () => {
    const { table, seen } = afterHiddenLoss('private');
    table.run({ type: 'character.edit', character: 'amanda', seat: 'bob' });
    expect(seen()).toEqual([57, 60, 60, 60]);
    expect(JSON.stringify(everythingFor(table, BOB))).not.toMatch(/whisperer/);
  });
});

describe('a later undo', () => {
  async function afterHiddenUndo(shown: boolean) {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 90, int: 60 }, { seat: 'ann' });
    const tome = table.call('amanda', { name: 'Tome', loss: '1' });
    const hidden = table.call('amanda', { loss: '3' }, { visibility: 'keeper' });
    if (shown) table.run({ type: 'secret.reveal', targets: ['amanda'] });
    else table.call('amanda', { loss: '4' }, { visibility: 'keeper' });
    await table.amend({ type: 'history.undo', seq: hidden.seq });
    await table.amend({ type: 'history.undo', seq: tome.seq });
    return [undefined, ANN, SCREEN].map((viewer) => table.character('amanda', viewer).mind.san);
  }

  it('does not give away a hidden one', async () => {
    expect(await afterHiddenUndo(true)).toEqual([90, 86, 86]);
  });

  it('shows on the mind that was last seen, if that owes nothing to the hidden one', async () => {
    expect(await afterHiddenUndo(false)).toEqual([86, 90, 90]);
  });
});

describe("a healer's treatment", () => {
  function withPatient() {
    const table = new TestTable('anguish');
    table.add('healer', { spirit: 8, smarts: 8, psychology: 8, bennies: 0 }, { seat: 'ann' });
    table.add('patient', { spirit: 8, smarts: 6, wounds: 1 }, { seat: 'bob' });
    table.set('patient', { madness: 2, treatable: 2 });
    return table;
  }

  it("holds none of the patient's numbers where players see only their own", () => {
    const table = withPatient();
    table.run({ type: 'table.configure', settings: { numbers: 'own' } });
    table.act('healer', 'treat', { patient: 'patient' });
    expect(table.character('healer', ANN).prompt.dice).toHaveLength(2);
    table.roll('healer', 7, 2);
    expect(table.lines()[0]).toMatchObject({ total: 4 });
    expect(JSON.stringify(everythingFor(table, ANN))).not.toMatch(/Patient's|"total"/);
  });

  it('does not say what has secretly become of the patient', () => {
    const table = withPatient();
    table.run({ type: 'mind.set', character: 'patient', mind: { sanity: 0 }, visibility: 'keeper' });
    table.run(
      { type: 'character.act', character: 'healer', action: 'treat', params: { patient: 'patient' } },
      ANN,
    );
    expect(table.lines()).toMatchObject([{ text: expect.stringMatching(/beyond all help/) }]);
    expect([table.lines(ANN), table.lines(SCREEN)]).toEqual([[], []]);
  });
});

it('tells only who must roll it that a die has secretly shrunk', () => {
  const table = new TestTable('nameless');
  table.add('lena', { sanity: 8 }, { seat: 'ann' });
  table.run({ type: 'mind.set', character: 'lena', mind: { sanity: 6 }, visibility: 'private' });
  table.call('lena', {});
  const dieFor = (viewer) => table.character('lena', viewer).prompt.dice[0].sides;
  expect([undefined, ANN, BOB, SCREEN].map(dieFor)).toEqual([6, 6, 8, 8]);
});

it('keeps the title of an action that names a disorder off the screen, through all its rolls', () => {
  const table = new TestTable('anguish');
  table.run({ type: 'table.configure', settings: { disordersOnScreen: false } });
  table.add('amanda', { spirit: 8, smarts: 6, bennies: 0 }, { seat: 'ann' });
  table.set('amanda', { disorders: [{ id: 'amnesia', stacks: 1 }] });
  table.act('amanda', 'remind');
  table.roll('amanda', 2, 2);
  table.run({ type: 'prompt.auto', targets: ['amanda'] });
  expect(JSON.stringify(everythingFor(table, SCREEN))).not.toMatch(/forgotten|amnesia/i);
  expect(table.log(ANN).at(-1).title).toMatch(/forgotten/);
});

it('refuses to reveal an entry that has nothing to do with the targets', async () => {
  const table = new TestTable('coc7');
  table.add('amanda', { pow: 60, int: 60 });
  const { seq } = table.run({ type: 'horror.prepare', horror: { name: 'The finale', loss: '1/1D10' } });
  await expect(table.amend({ type: 'secret.reveal', targets: ['amanda'], seq })).rejects.toThrow(/^seq: /);
});
