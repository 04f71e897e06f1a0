import { SearchQuery } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { searchLog } from '../timeline/search.ts';
import { TimelineBuilder } from '../timeline/timeline-builder.ts';
import { DAY, HOUR, MINUTE, MONTH, WEEK, YEAR } from '../words/time.ts';
import { Story } from './story.ts';

const ANN = player('ann');

function withAda(san = 60, system = 'coc7') {
  const table = new TestTable(system);
  table.add('ada', { pow: 12, int: system === 'coc7' ? 60 : 12, san }, { name: 'Ada', seat: 'ann' });
  return table;
}

const lose = (table: TestTable, loss: string, options = {}) =>
  table.call('ada', { name: 'Tome', loss }, options).seq;
const linesOf = (table: TestTable, viewer = KEEPER) =>
  table.log(viewer).flatMap(({ amends, lines }) => (amends ? [] : lines));
const notes = (table: TestTable, viewer = KEEPER) =>
  linesOf(table, viewer).flatMap((line) => (line.kind === 'note' && !line.undone ? line.text : []));
const losses = (table: TestTable, viewer = KEEPER) =>
  notes(table, viewer).flatMap((text) => text.match(/leaving \d+/) ?? []);
const supplied = (table: TestTable) => linesOf(table).filter((line) => line.supplied && !line.undone);

/** Rolls, and returns what corrects that die. */
function roll(table: TestTable, face: number) {
  const { seq } = table.roll('ada', face);
  const { roll } = table.lines()[0];
  return (...faces: number[]) =>
    ({ type: 'history.undo', seq, roll, ...(faces.length > 0 && { faces }) }) as const;
}

const marks = async (table: TestTable) =>
  (await new TimelineBuilder(KEEPER).timeline(table.state, table)).descents[0].marks.map(({ kind }) => kind);

describe('the story after an undo', () => {
  it('retells the later losses, and drops the insanity that they no longer bring', async () => {
    const table = withAda();
    const [first, second] = [lose(table, '4'), lose(table, '4'), lose(table, '4')];
    await table.amend({ type: 'history.undo', seq: first });
    for (const viewer of [KEEPER, ANN, SCREEN])
      expect(notes(table, viewer)).toEqual(['Ada loses 4 SAN, leaving 56.', 'Ada loses 4 SAN, leaving 52.']);
    expect(table.told(second)!.lines).toMatchObject([
      { undone: true, action: second, fact: { type: 'san.lost', amount: 4, left: 52 } },
      { amended: true, action: second, fact: { type: 'san.lost', amount: 4, left: 56 } },
    ]);
    const found = (q: string) => searchLog(table.state, table, KEEPER, SearchQuery.parse({ q }));
    expect((await found('indefinitely')).entries).toEqual([]);
    expect((await found('leaving 56')).entries.map(({ seq }) => seq)).toEqual([first, second]);
  });

  it('shows a past moment as it was believed then', async () => {
    const table = withAda();
    const [first, second] = [lose(table, '4'), lose(table, '4')];
    await table.amend({ type: 'history.undo', seq: first });
    const { value: page } = await new Story(table.state, table, ANN, second).pages(first).next();
    expect(page.flatMap(({ shown }) => shown.lines.map(({ fact, undone }) => [fact.left, undone]))).toEqual([
      [56, undefined],
      [52, undefined],
    ]);
  });

  it('marks nothing for those who are shown no numbers, where the words are the same', async () => {
    const table = withAda();
    table.run({ type: 'table.configure', settings: { numbers: 'hidden' } });
    const [first, second] = [lose(table, '1'), lose(table, '2')];
    await table.amend({ type: 'history.undo', seq: first });
    expect(table.told(second, ANN)!.lines).toEqual([
      expect.objectContaining({ text: 'Ada is shaken.', fact: { type: 'san.lost' } }),
    ]);
    expect(table.told(second, ANN)!.lines[0].amended).toBeUndefined();
  });

  it('holds one loss of 1 once a failure is corrected to a pass', async () => {
    const table = withAda();
    table.call('ada', { loss: '1/1d10' });
    const correct = roll(table, 85);
    roll(table, 6);
    roll(table, 20);
    expect(await marks(table)).toContain('insanity');
    await table.amend(correct(58));
    expect(linesOf(table).filter(({ undone }) => !undone)).toMatchObject([
      { total: 58, outcome: 'Success' },
      { fact: { amount: 1, left: 59 } },
    ]);
    expect(table.character('ada')).toMatchObject({
      mind: { san: 59, insanity: null },
      prompt: null,
      asides: [],
    });
    expect(await marks(table)).toEqual(['horror']);
  });

  it('numbers the sessions afresh', async () => {
    const table = withAda();
    const start = () => table.run({ type: 'session.start' }).seq;
    const [, third, fourth] = [start(), start(), start()];
    await table.amend({ type: 'history.undo', seq: third });
    start();
    const titles = table
      .log(SCREEN)
      .flatMap(({ type, title, undone }) => (type === 'session.start' && !undone ? title : []));
    expect(titles).toEqual(['Session 2 begins', 'Session 3 begins', 'Session 4 begins']);
    expect(table.told(fourth)!.formerTitle).toBe('Session 4 begins');
  });

  it('moves later entries back in time with the clock, without retelling them', async () => {
    const table = withAda();
    const { seq } = table.advance(HOUR);
    table.advance(MINUTE);
    const loss = lose(table, '1');
    const { retellings } = await table.amend({ type: 'history.undo', seq });
    expect(table.told(loss, SCREEN)).toMatchObject({ clock: MINUTE, lines: [{ at: MINUTE }] });
    expect(retellings).toBeUndefined();
  });

  it('takes the horror on someone who never joined out of every edition', async () => {
    const table = withAda();
    const { seq } = table.add('xeno', { pow: 50, int: 50 });
    const alone = table.call('xeno', { loss: '3' }).seq;
    const both = table.call(['ada', 'xeno'], { loss: '2' }).seq;
    await table.amend({ type: 'history.undo', seq });
    for (const viewer of [KEEPER, ANN, SCREEN]) {
      expect(losses(table, viewer)).toEqual(['leaving 58']);
      expect([table.told(alone, viewer)!.undone, table.told(both, viewer)!.spared]).toEqual([true, ['xeno']]);
    }
  });

  it('stores only the entries that read differently', async () => {
    const table = withAda(99);
    table.add('bram', { pow: 90, int: 50 });
    const first = lose(table, '1');
    for (let night = 0; night < 50; night++) table.call('bram', { loss: '0' });
    const last = lose(table, '1');
    const { retellings } = await table.amend({ type: 'history.undo', seq: first });
    expect(retellings.map(({ seq }) => seq)).toEqual([last]);
  });
});

describe('a line', () => {
  it('stands under its own action, whichever entry played it', async () => {
    const table = withAda();
    const ghoul = table.call('ada', { name: 'Ghoul', loss: '0/1' }).seq;
    const tome = lose(table, '2');
    const { seq } = table.roll('ada', 10);
    for (const viewer of [KEEPER, SCREEN])
      expect(table.told(seq, viewer)).toMatchObject({
        lines: [{ action: ghoul }, { action: ghoul }, { action: tome, fact: { amount: 2 } }],
        actions: [{ action: tome, title: 'Tome' }],
      });
    const found = await searchLog(table.state, table, SCREEN, SearchQuery.parse({ q: 'tome loses' }));
    expect(found.entries).toMatchObject([{ seq }]);
  });

  it('does so when going away settles it', () => {
    const table = withAda();
    const { seq } = table.call('ada', { name: 'Ghoul', loss: '0/1' });
    table.run({ type: 'character.edit', character: 'ada', away: true });
    expect(new Set(table.lines(SCREEN).map(({ action }) => action))).toEqual(new Set([seq]));
  });
});

describe('a die that never fell', () => {
  function passedNarrowly(system = 'coc7', loss = '0/1D4') {
    const table = withAda(60, system);
    table.call('ada', { name: 'Ghoul', loss });
    return { table, correct: roll(table, 58) };
  }

  it('opens as a prompt while nothing has happened since', async () => {
    const { table, correct } = passedNarrowly();
    table.run({ type: 'notes.set', character: 'ada', text: 'Brave' });
    await table.amend(correct(85));
    expect(table.prompt('ada')).toMatchObject({ title: 'Ghoul', dice: [{ sides: 4 }] });
    expect(supplied(table)).toEqual([]);
  });

  it('shields no later loss with a bout that nobody rolled', async () => {
    const table = withAda(50);
    lose(table, '4');
    lose(table, '4');
    lose(table, '1D4');
    const correct = roll(table, 1);
    table.advance(3 * HOUR);
    lose(table, '15');
    await table.amend(correct(2));
    expect(table.mind('ada').san).toBe(25);
    expect(supplied(table).map(({ at }) => at)).toContain(0);
  });

  it('counts on its own day', async () => {
    const { table, correct } = passedNarrowly();
    table.run({ type: 'day.end' });
    table.advance(WEEK);
    await table.amend(correct(85));
    const [{ total, at }] = supplied(table);
    expect([at, table.prompt('ada')]).toEqual([0, null]);
    expect(table.mind('ada')).toMatchObject({ san: 60 - total, lostToday: 0 });
  });

  it('brings an insanity that is long over, in coc6', async () => {
    const { table, correct } = passedNarrowly('coc6', '0/20');
    table.advance(2 * YEAR);
    await table.amend(correct(85));
    expect(table.character('ada')).toMatchObject({ mind: { san: 40, insanity: null }, prompt: null });
    expect(await marks(table)).toEqual(['horror', 'insanity', 'recovery']);
  });

  it('is the same in every preview and in the undo, and at a copy of the table', async () => {
    const { table, correct } = passedNarrowly('coc7', '0/1D100');
    table.advance(HOUR);
    const totals = (lines) => lines.map(({ total }) => total);
    const preview = await table.preview(correct(85));
    table.run({ type: 'notes.set', text: 'Time to think' });
    expect(totals((await table.preview(correct(85))).supplied)).toEqual(totals(preview.supplied));
    await table.amend(correct(85));
    expect(totals(supplied(table))).toEqual(totals(preview.supplied));
    table.dice = () => () => 1;
    await table.amend(correct(86));
    expect(totals(supplied(table))).toEqual(totals(preview.supplied));
  });

  it('can be corrected, or taken back, like any die', async () => {
    const { table, correct } = passedNarrowly();
    table.advance(HOUR);
    table.dice = (key) => () => (key.endsWith('/1') ? 4 : 2);
    await table.amend(correct(85));
    const again = { ...correct(), roll: supplied(table)[0].roll };
    await table.amend(again);
    expect(losses(table)).toEqual(['leaving 58']);
    await table.amend({ ...again, faces: [1] });
    expect([losses(table), supplied(table)]).toEqual([['leaving 59'], []]);
  });

  it('gives way to the one that a player has since rolled for it', async () => {
    const { table, correct } = passedNarrowly();
    const { seq } = table.advance(HOUR);
    await table.amend({ type: 'history.undo', seq });
    await table.amend(correct(85));
    table.roll('ada', 3);
    table.dice = () => () => 1;
    await table.amend({ type: 'history.redo', seq });
    expect([losses(table), supplied(table), table.state.clock]).toEqual([['leaving 57'], [], HOUR]);
  });
});

describe('a rewind', () => {
  it('takes back play alone, and the rest can each be undone', async () => {
    const table = withAda();
    const to = table.state.seq;
    lose(table, '4');
    const notes = table.run({ type: 'notes.set', text: 'The butler' }).seq;
    table.run({ type: 'notes.set', character: 'ada', text: 'Brave' });
    table.run({ type: 'horror.prepare', horror: { name: 'Ghoul', loss: '0/1' } });
    table.run({
      type: 'table.configure',
      name: 'Renamed',
      settings: { numbers: 'hidden' },
      houseRules: { bonusDice: true },
    });
    table.run({ type: 'horror.prepare', horror: { name: 'A typo', loss: '0/1' } });
    await table.amend({ type: 'history.undo' });
    await table.amend({ type: 'history.rewind', to });
    expect(table.view()).toMatchObject({
      name: 'Renamed',
      notes: 'The butler',
      prepared: [{ name: 'Ghoul' }],
      settings: { numbers: 'hidden' },
      houseRules: { bonusDice: true },
      characters: [{ notes: 'Brave', mind: { san: 60 } }],
    });
    expect(table.told(notes)!.undone).toBeUndefined();
    await table.amend({ type: 'history.undo', seq: notes });
    expect(table.view().notes).toBe('');
  });
});

describe('what is no part of play', () => {
  it.each([
    { type: 'notes.set', character: 'ada', text: 'Brave' },
    { type: 'table.configure', name: 'Renamed', houseRules: { bonusDice: true } },
  ] as const)('rolls nobody’s dice when a rewind keeps it: $type', async (upkeep) => {
    const table = withAda();
    table.call('ada', { name: 'Ghoul', loss: '1/1D6' });
    const to = lose(table, '1/1D6');
    roll(table, 10);
    roll(table, 10);
    table.run(upkeep);
    await table.amend({ type: 'history.rewind', to });
    expect(table.character('ada')).toMatchObject({
      mind: { san: 60 },
      prompt: { title: 'Ghoul' },
      queued: 1,
    });
  });
});

it('tells the table of a rewind over a hidden entry that played a public roll', async () => {
  const table = withAda();
  lose(table, '0/1', { visibility: 'keeper' });
  const to = lose(table, '2/2', { auto: true });
  roll(table, 10);
  await table.amend({ type: 'history.rewind', to });
  expect([table.log(SCREEN).at(-1)!.type, table.character('ada', SCREEN).mind.san]).toEqual([
    'history.rewind',
    60,
  ]);
});

it('asks again for a roll that is taken back in the middle of a span, if nothing has followed it', async () => {
  const table = withAda();
  table.regimen('ada', { therapist: 50 });
  table.advance(45 * DAY);
  await table.amend(roll(table, 80)());
  expect([table.prompt('ada')?.label, supplied(table)]).toEqual(['A month of therapy', []]);
});

it('leaves alone a character whom it cannot reach, whatever today’s rules make of their past', async () => {
  const table = withAda();
  const whisper = table.run({ type: 'whisper.send', seat: 'ann', text: 'Behind you' }).seq;
  const [first, second] = [lose(table, '1'), lose(table, '2')];
  await table.amend({ type: 'history.undo', seq: first });
  // As if older rules had made less of this command.
  table.entries[second - 1].command.horror.loss = '3';
  const { retellings } = await table.amend({ type: 'history.undo', seq: whisper });
  expect([table.mind('ada').san, retellings]).toEqual([58, undefined]);
});

it('reveals an action only as far as it stands', async () => {
  const table = withAda();
  table.add('bram', { pow: 50, int: 50 });
  table.call('bram', { loss: '4' }, { visibility: 'keeper' });
  const { seq } = table.call(['ada', 'bram'], { loss: '1' }, { visibility: 'keeper' });
  const reveal = { type: 'secret.reveal', targets: ['ada', 'bram'], seq } as const;
  await table.amend({ type: 'history.undo', seq });
  await expect(table.amend(reveal)).rejects.toThrow(/^seq: /);
  await table.amend({ type: 'history.redo' });
  await table.amend({ type: 'history.undo', seq, character: 'bram' });
  await table.amend(reveal);
  expect(table.view(SCREEN).characters.map(({ mind }) => mind.san)).toEqual([59, 50]);
});

describe('a preview', () => {
  it('lists a private line that would go to another player', async () => {
    const table = withAda();
    table.seat('bob');
    const { seq } = table.run({ type: 'character.edit', character: 'ada', seat: 'bob' });
    const secret = lose(table, '1', { visibility: 'private' });
    expect((await table.preview({ type: 'history.undo', seq })).retold.map((each) => each.seq)).toEqual([
      seq,
      secret,
    ]);
  });

  it('says that a redo would withdraw a correction', async () => {
    const table = withAda();
    lose(table, '1D4');
    await table.amend(roll(table, 4)(1));
    expect(table.view().redoLifts).toBe('correction');
    expect(await table.preview({ type: 'history.redo' })).toMatchObject({
      does: 'withdraw-correction',
      title: 'Correction withdrawn: Sanity loss, for Ada',
    });
  });

  it('says when old play is judged by newer rules', async () => {
    const table = withAda();
    const [seq, later] = [lose(table, '1'), lose(table, '1')];
    expect((await table.preview({ type: 'history.undo', seq })).newerRules).toBe(false);
    table.entries[later - 1].rules--;
    expect((await table.preview({ type: 'history.undo', seq })).newerRules).toBe(true);
  });
});

describe('one gesture', () => {
  it('is a downtime, which lands whole or not at all', async () => {
    const table = withAda();
    const before = table.view();
    const downtime = (seconds: number) =>
      ({
        type: 'party.downtime',
        regimens: [{ targets: ['ada'], regimen: { therapist: 80 } }],

        auto: true,
        seconds,
      }) as const;
    expect(() => table.run(downtime(130 * MONTH))).toThrow(/ten years/);
    expect(table.view()).toEqual(before);
    table.run(downtime(3 * MONTH));
    await table.amend({ type: 'history.undo' });
    expect(table.view()).toMatchObject({ clock: 0, scene: 1, day: 1, characters: before.characters });
  });

  it('is an action for all', async () => {
    const table = withAda();
    table.add('bram', { pow: 50, int: 50 });
    const sans = () => table.view().characters.map(({ mind }) => mind.san);
    const award = {
      type: 'party.act',
      targets: ['ada', 'bram'],
      action: 'award',
      params: { dice: '3' },
    } as const;
    const { seq } = table.run(award);
    await table.amend({ type: 'history.undo', seq, character: 'bram' });
    expect(sans()).toEqual([63, 50]);
    await table.amend({ type: 'history.undo' });
    table.set('bram', { san: 0 });
    expect(() => table.run(award)).toThrow(/bram is permanently insane/);
    expect(sans()).toEqual([60, 0]);
  });
});

describe('an audience that was not told of an undo', () => {
  function afterSecret() {
    const table = withAda();
    const first = lose(table, '1');
    const secret = lose(table, '3', { visibility: 'keeper' });
    table.call('ada', { loss: '2/2' });
    table.roll('ada', 10);
    return { table, first, secret };
  }

  it('keeps the old story, even through a later undo that it does hear of', async () => {
    const { table, first, secret } = afterSecret();
    await table.amend({ type: 'history.undo', seq: secret });
    expect([losses(table), losses(table, ANN)]).toEqual([
      ['leaving 59', 'leaving 57'],
      ['leaving 59', 'leaving 54'],
    ]);
    await table.amend({ type: 'history.undo', seq: first });
    expect([losses(table), losses(table, ANN)]).toEqual([['leaving 58'], ['leaving 54']]);
  });

  it('has what was revealed to it retold with the rest', async () => {
    const { table, first, secret } = afterSecret();
    await table.amend({ type: 'secret.reveal', targets: ['ada'], seq: secret });
    await table.amend({ type: 'history.undo', seq: first });
    expect(losses(table, SCREEN)).toEqual(['leaving 55', 'leaving 57']);
  });
});

it('takes an undone whisper or reveal out of its audience’s log, in the past too', async () => {
  const table = withAda();
  const secret = lose(table, '3', { visibility: 'keeper' });
  const whisper = table.run({ type: 'whisper.send', seat: 'ann', text: 'Behind you' }).seq;
  const reveal = (await table.amend({ type: 'secret.reveal', targets: ['ada'], seq: secret })).seq;
  for (const seq of [whisper, reveal]) await table.amend({ type: 'history.undo', seq });
  const { value: then } = await new Story(table.state, table, ANN, reveal).pages(whisper).next();
  expect(JSON.stringify([table.log(ANN), then.map(({ shown }) => shown)])).not.toMatch(
    /Behind you|leaving 57|Tome|A whisper/,
  );
  expect(table.told(whisper)).toMatchObject({ text: 'Behind you', undone: true });
});
