import { spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Links, LogPage, Preview, TableOdds } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Brink } from '../support/brink.ts';
import { codeOf, HORROR, PATIENTLY, range, seatParty, seqsOf, SHEET, TICK, times } from './testing/party.ts';

let brink: Brink;
const env = { BRINK_HOST_KEY: 'the-first-host-key-of-this-server' };
beforeAll(async () => void (brink = await Brink.start({ env })));
afterAll(() => brink.stop());

describe('a command', () => {
  it('reaches every screen, whose views then equal the server’s', async () => {
    const { id, keeperKey, screenKey, ada } = await seatParty(brink);
    const keys = [keeperKey, ada.key, screenKey];
    const sockets = await Promise.all(keys.map((key) => brink.connect(id, key)));
    const [keeper, player] = sockets as [(typeof sockets)[0], (typeof sockets)[0]];

    await player.reached(await keeper.run({ type: 'horror.call', targets: ['ada', 'ben'], horror: HORROR }));
    const answer = {
      type: 'prompt.answer',
      character: 'ada',
      prompt: player.view.characters[0]!.prompt!.id,
    } as const;
    const taps = await Promise.all([player.send(answer), player.send(answer)]);
    expect(taps.map(codeOf)).toEqual(['ok', 'stale_prompt']);
    expect(seqsOf(player.updates)).toEqual([6, 7]);

    for (const [index, socket] of sockets.entries()) {
      await socket.reached(7);
      expect(socket.view).toEqual(await brink.as(keys[index]).state(id));
    }
  });

  it('takes its turn in the order sent', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    expect(await Promise.all(times(50, () => keeper.run(TICK)))).toEqual(range(6, 55));
  });

  it('sent again gets its first ack and writes nothing, whatever the order of its fields', async () => {
    const { id, path, keeperKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    const call = { id: 'once', type: 'horror.call', targets: ['ada'], horror: HORROR, auto: true } as const;
    const reordered = {
      auto: true,
      horror: { anguish: '2d6', name: HORROR.name },
      targets: ['ada'],
      type: 'horror.call',
      id: 'once',
    };

    const acks = await Promise.all([
      keeper.sendRaw('command', call),
      keeper.sendRaw('command', call),
      brink.as(keeperKey).post(`${path}/commands`, reordered),
    ]);
    expect(acks).toEqual(times(3, () => ({ ok: true, seq: 6 })));
    expect(await keeper.run(TICK)).toBe(7);
    expect(seqsOf(keeper.updates)).toEqual([6, 7]);
  });

  it('sent again gets its first ack even where it would now be refused', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const keeper = brink.as(keeperKey);
    const add = {
      id: 'add',
      type: 'character.add',
      character: 'cy',
      name: 'Cy',
      sheet: SHEET,
      expect: 5,
    } as const;
    const undo = { id: 'undo', type: 'history.undo', seq: 6 } as const;
    for (const _ of ['first', 'again'])
      expect([await keeper.run(id, add), await keeper.run(id, undo)]).toEqual([6, 7]);
  });

  it('with a used id and another body is a conflict, but only for the same seat', async () => {
    const { id, keeperKey, ada, ben } = await seatParty(brink);
    const rename = (character: string, name: string) =>
      ({ id: 'mine', type: 'character.edit', character, name }) as const;
    expect(await brink.as(ada.key).run(id, rename('ada', 'Adelaide'))).toBe(6);
    expect(codeOf(await brink.as(ada.key).send(id, rename('ada', 'Addie')))).toBe('id_conflict');
    expect(codeOf(await brink.as(ada.key).send(id, rename('nobody', 'Addie')))).toBe('id_conflict');
    expect(await brink.as(ben.key).run(id, rename('ben', 'Benedict'))).toBe(7);
    expect(await brink.as(keeperKey).run(id, rename('ben', 'Benjamin'))).toBe(8);
  });

  it('that was refused leaves its id free', async () => {
    const { id, keeperKey } = await seatParty(brink);
    expect(codeOf(await brink.as(keeperKey).send(id, { ...TICK, id: 'free', expect: 1 }))).toBe('moved_on');
    expect(await brink.as(keeperKey).run(id, { ...TICK, id: 'free' })).toBe(6);
  });
});

describe('a socket with `since`', () => {
  it('gets the present view, then each missed update once and in order, while more arrive', async () => {
    const { id, keeperKey, screenKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    await Promise.all(times(400, () => keeper.run(TICK)));
    const more = Promise.all(times(300, () => keeper.run(TICK)));
    const screens = await Promise.all([0, 17, 400].map((since) => brink.connect(id, screenKey, { since })));
    await more;

    for (const [index, since] of [0, 17, 400].entries()) {
      const screen = screens[index]!;
      await screen.until(() => screen.updates.at(-1)?.seq === 705);
      expect(screen.heard[0]!.event).toBe('view');
      expect(screen.all('view')[0]!.seq).toBeGreaterThanOrEqual(405);
      expect(seqsOf(screen.updates)).toEqual(range(since + 1, 705));
      expect(screen.view).toEqual(await brink.as(screenKey).state(id));
    }
  });

  it('past the head just gets the view, and what follows it', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey, { since: 99, transports: ['polling'] });
    await keeper.run(TICK);
    expect([seqsOf(keeper.all('view')), seqsOf(keeper.updates)]).toEqual([[5], [6]]);
  });
});

describe('the past', () => {
  it('is read at any entry, and in pages that count only what the key may see', async () => {
    const { id, path, keeperKey, ben } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    await Promise.all(
      times(300, (index) => keeper.run(index % 2 ? TICK : { type: 'notes.set', text: `${index}` })),
    );
    const page = async (query: string) =>
      seqsOf((await brink.as(ben.key).get<LogPage>(`${path}/log?${query}`)).entries);

    expect(await page('after=5&limit=3')).toEqual([7, 9, 11]);
    expect(await page('before=305&limit=3')).toEqual([299, 301, 303]);
    expect(await page('before=999&limit=120')).toEqual(range(67, 305).filter((seq) => seq % 2));
    expect(await page('after=5&before=10')).toEqual([7, 9]);
    expect(await page('after=305')).toEqual([]);
    for (const at of [5, 7, 251, 253, 305])
      expect((await brink.as(keeperKey).state(id, at)).clock).toBe((at - 5) / 2);
    expect((await brink.as(keeperKey).request('GET', `${path}/state?at=306`)).text).toContain('at: ');
  });

  it('is untouched by odds and previews', async () => {
    const { id, path, keeperKey } = await seatParty(brink);
    const keeper = brink.as(keeperKey);
    await keeper.run(id, TICK);
    const preview = await keeper.post<Preview>(`${path}/preview`, { id: 'p', type: 'history.undo' });
    const { targets } = await keeper.post<TableOdds>(`${path}/odds`, { targets: ['ada'], horror: HORROR });
    expect(preview.clock).toEqual({ before: 1, after: 0 });
    expect(targets[0]).toEqual({
      character: 'ada',
      ...(await brink.host.post<object>('/api/odds', { system: 'anguish', sheet: SHEET, horror: HORROR })),
    });
    expect(await keeper.state(id)).toMatchObject({ seq: 6, clock: 1 });
  });
});

describe('the example bot', () => {
  it('takes a seat and rolls what it owes', async () => {
    const { id, keeperKey, inviteKey } = await brink.createTable();
    const keeper = await brink.connect(id, keeperKey);
    const script = join(import.meta.dirname, '../../examples/bot.mjs');
    const bot = spawn(
      process.execPath,
      [script, `${brink.url}/join/${id}#key=${inviteKey}`, JSON.stringify(SHEET)],
      { stdio: 'ignore' },
    );
    onTestFinished(() => void bot.kill());

    await keeper.until(() => keeper.view.characters.length === 1);
    await keeper.run({ type: 'horror.call', targets: [keeper.view.characters[0]!.id], horror: HORROR });
    await keeper.until(() => keeper.view.characters[0]!.prompt?.by !== 'player');
    expect(keeper.updates.find(({ type }) => type === 'prompt.answer')).toMatchObject({ by: 'Automaton' });
  });
});

describe('a restart', () => {
  it('after kill -9 keeps the table, its keys and its command ids, even under a new host key', async () => {
    const { id, path, keeperKey, ada } = await seatParty(brink);
    const player = await brink.connect(id, ada.key);
    const call = { id: 'before', type: 'horror.call', targets: ['ada'], horror: HORROR, auto: true };
    await brink.as(keeperKey).post(`${path}/commands`, call);
    const before = await brink.as(keeperKey).state(id);

    env.BRINK_HOST_KEY = 'the-second-host-key-of-this-server';
    await brink.restart();
    expect(await brink.as(keeperKey).state(id)).toEqual(before);
    expect(await brink.as(keeperKey).post(`${path}/commands`, call)).toEqual({ ok: true, seq: 6 });
    expect(await brink.host.get<Links>(`${path}/links`)).toMatchObject({
      keeperKey: null,
      inviteKey: null,
      screenKey: null,
    });
    await player.reached(await brink.as(keeperKey).run(id, TICK));
  });

  it('after Ctrl-C has acknowledged all that it wrote, and stock clients come back by themselves', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    const acks = Promise.all(times(300, () => keeper.send(TICK).then(codeOf, () => 'unanswered')));
    await keeper.reached(10);
    expect(await brink.kill('SIGINT')).toMatchObject({ code: 0 });
    const written = (await acks).filter((code) => code === 'ok').length;
    expect(keeper.all('closing')).toMatchObject([{ code: 'unavailable' }]);
    expect(keeper.view.clock).toBe(written);

    await brink.restart();
    await expect.poll(() => keeper.all('view').length, PATIENTLY).toBe(2);
    expect(keeper.view.clock).toBe(written);
  });

  it('is not held up by a sleeping phone', async () => {
    const { id, ada } = await seatParty(brink);
    onTestFinished((await brink.connect(id, ada.key)).fallAsleep());
    const asked = performance.now();
    expect(await brink.kill('SIGTERM')).toMatchObject({ code: 0 });
    expect(performance.now() - asked).toBeLessThan(15_000);
  });
});
