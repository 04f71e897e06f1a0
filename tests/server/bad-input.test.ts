import { Ack, Command, LIMITS, Refused } from '@brink/events';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import type { SocketClient } from '../support/socket-client.ts';
import {
  codeOf,
  codeOfConnecting,
  HORROR,
  type Party,
  seatParty,
  SHEET,
  TICK,
  times,
} from './testing/party.ts';
import { describedRoutes, fillRoute } from './testing/routes.ts';

let brink: Brink;
let party: Party;
let keeper: SocketClient;

beforeAll(async () => {
  brink = await Brink.start({ env: { NODE_OPTIONS: '--max-old-space-size=128' } });
  party = await seatParty(brink);
  keeper = await brink.connect(party.id, party.keeperKey);
});
afterAll(() => brink.stop());

const head = async () => (await brink.as(party.keeperKey).state(party.id)).seq;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const adding = (sheet: string) =>
  `{"id":"a","type":"character.add","character":"c","name":"C","sheet":{"spirit":8,"smarts":6,${sheet}}}`;

describe('a malformed command', () => {
  it.each([
    ['null', 'invalid', 'must be an object'],
    ['[]', 'invalid', 'must be an object'],
    ['{"id":"a","type":"horror.summon"}', 'invalid', 'type: '],
    ['{"type":"scene.end"}', 'invalid', 'id: is required'],
    [`{"id":"${'a'.repeat(65)}","type":"scene.end"}`, 'invalid', 'id: '],
    ['{"id":"a","type":"scene.end","atuo":true}', 'invalid', 'atuo'],
    ['{"id":"a","type":"horror.call","targets":["ada"],"horror":{"anguish":"2x6"}}', 'invalid', 'anguish'],
    ['{"id":"a","type":"mind.set","character":"nobody","mind":{"madness":1}}', 'not_found', 'nobody'],
    [adding(`"junk":${nested(1000)}`), 'invalid', 'sheet.junk'],
  ])('%.70s is refused as %s, naming the cause, and writes nothing', async (json, code, cause) => {
    const before = await head();
    const plain = /must be an object|atuo/.test(cause) ? undefined : expect.stringMatching(/^[A-Z][\w ]+: /);
    const refused = { ok: false, error: { code, message: expect.stringContaining(cause), plain } };
    const answer = await brink.as(party.keeperKey).request('POST', `${party.path}/commands`, json);
    expect([answer.status, answer.body]).toEqual([code === 'invalid' ? 400 : 404, refused]);
    expect(await keeper.sendRaw('command', JSON.parse(json))).toEqual(refused);
    expect(await head()).toBe(before);
  });

  it('is refused over HTTP when it is not JSON that the log could hold', async () => {
    const post = (body: string, headers = {}) =>
      brink.as(party.keeperKey).request('POST', `${party.path}/commands`, body, headers);
    const answers = [
      await post('{"id":'),
      await post(''),
      await post(adding('"junk":1e999')),
      await post(adding(`"junk":${nested(30_000)}`)),
      await post(adding('"__proto__":{"admin":true}')),
      await post('id=a', { 'content-type': 'application/x-www-form-urlencoded' }),
      await brink.as().request('GET', '/api/tables/%E0%A4%A/state'),
    ];
    for (const { status, body } of answers)
      expect([status, Refused.parse(body).error.code]).toEqual([400, 'invalid']);
  });

  it('gets its ack over a socket, whatever was sent', async () => {
    const acks = await Promise.all([
      keeper.sendRaw('command'),
      keeper.sendRaw('command', 'text', 'and more'),
      keeper.sendRaw('command', Buffer.from('{}')),
      keeper.sendRaw('command', {
        id: 'a',
        type: 'character.add',
        character: 'c',
        name: 'C',
        sheet: { ...SHEET, junk: Buffer.from('x') },
      }),
      keeper.sendRaw('command', JSON.parse(adding('"__proto__":{"admin":true}'))),
      keeper.sendRaw('recap', { at: 'dawn' }),
      keeper.sendRaw('comand', TICK),
    ]);
    expect(acks.map(codeOf)).toEqual(times(7, () => 'invalid'));
    await expect(brink.connect(party.id, party.keeperKey, { since: -1 })).rejects.toMatchObject({
      data: { code: 'invalid', message: expect.stringContaining('auth.since') },
    });
  });
});

describe('fuzzing', () => {
  const AWKWARD = [
    '__proto__',
    'constructor',
    'toString',
    '',
    'a\u0000b',
    '\ud800',
    '{x}',
    'seat:ada',
    '../..',
  ];
  const text = fc.oneof(
    fc.constantFrom('ada', 'ben', 'rationalize', '2d6', 'keeper', 'private', ...AWKWARD),
    fc.string(),
  );
  const number = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.constantFrom(0.5, 1e15, 2 ** 53));
  const anything = fc.oneof(text, number, fc.jsonValue({ maxDepth: 2 }));
  const form = (sound: object) =>
    fc
      .dictionary(
        fc.constantFrom(...Object.keys(sound), 'madness', 'modifier', 'disorders', 'patient', 'constructor'),
        anything,
        { maxKeys: 1 },
      )
      .map((odd) => ({ ...sound, ...odd }));
  const targets = fc.array(fc.constantFrom('ada', 'ben', 'constructor'), { minLength: 1, maxLength: 3 });
  /** Values that mostly pass the schema, so that the rules behind it are reached too. */
  const LIKELY: Record<string, fc.Arbitrary<unknown>> = {
    character: fc.constantFrom('ada', 'ben', '__proto__'),
    targets,
    sheet: form(SHEET),
    horror: form(HORROR),
    auto: fc.boolean(),
    faces: fc.array(number),
    visibility: fc.constantFrom('table', 'private', 'keeper'),
    ...Object.fromEntries(['seq', 'to', 'seconds', 'minutes'].map((field) => [field, number])),
    ...Object.fromEntries(
      ['mind', 'params', 'regimen', 'houseRules', 'settings'].map((field) => [field, form({})]),
    ),
  };
  const command = fc.oneof(
    ...Command.options.map(({ shape }) => {
      const fields = Object.entries(shape).filter(([field]) => !['id', 'type', 'expect'].includes(field));
      const model = fields.map(([field]) => [
        field,
        fc.oneof({ arbitrary: LIKELY[field] ?? text, weight: 9 }, anything),
      ]);
      const requiredKeys = fields
        .filter(([, schema]) => !schema.safeParse(undefined).success)
        .map(([field]) => field);
      return fc
        .record(Object.fromEntries(model) as Record<string, fc.Arbitrary<unknown>>, { requiredKeys })
        .map((values) => ({ ...values, type: shape.type.value }));
    }),
  );

  it('commands never breaks the server, and leaves a table that equals its log', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const socket = await brink.connect(id, keeperKey);
    const commands = fc.sample(command, { seed: 1928, numRuns: 1500 });
    const acks = await Promise.all(commands.map(async (each) => Ack.parse(await socket.send(each as never))));

    expect(commands.filter((_, index) => /internal|damaged|unavailable/.test(codeOf(acks[index]!)))).toEqual(
      [],
    );
    const written = acks.filter(({ ok }) => ok).length;
    expect(written).toBeGreaterThan(150);
    expect(socket.view.seq).toBe(5 + written);
    const last = await socket.run({
      type: 'notes.set',
      text: 'So that the entry before is read from the log.',
    });
    expect({
      ...(await brink.as(keeperKey).state(id, last - 1)),
      seq: last,
      notes: socket.view.notes,
      redo: socket.view.redo,
    }).toEqual(socket.view);
  });

  it('routes gets a refusal in the usual shape, never a failure', async () => {
    const { id, keeperKey, inviteKey } = await seatParty(brink);
    const keys: Record<string, string> = { host: brink.hostKey, keeper: keeperKey, invite: inviteKey };
    const fields = [
      'name',
      'system',
      'role',
      'seat',
      'at',
      'after',
      'limit',
      'targets',
      'horror',
      'sheet',
      'q',
      'format',
      'from',
    ];
    const record = fc.dictionary(fc.constantFrom(...fields), fc.oneof(anything, fc.constant('anguish')), {
      maxKeys: 3,
    });
    const samples = fc.sample(
      fc.tuple(fc.constantFrom('__proto__', 'a\u0000b', '{x}', 'ada', 'x'.repeat(300)), record),
      { seed: 1928, numRuns: 12 },
    );

    for (const [route, operation] of await describedRoutes(brink)) {
      const client = brink.as(keys[operation['x-roles']![0]!]);
      const tries = samples.map(async ([odd, values], index) => {
        const [method, path] = fillRoute(route, {
          id: index % 4 ? id : odd,
          seat: odd,
          character: odd,
          system: odd,
        });
        const query = new URLSearchParams(
          Object.entries(values).map(([field, value]) => [
            field,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]),
        );
        const {
          status,
          body,
          text: said,
        } = await (method === 'GET'
          ? client.request(method, `${path}?${query}`)
          : client.request(method, path, values));
        expect(status, `${route}: ${said}`).toBeLessThan(500);
        if (status !== 200) Refused.parse(body);
      });
      await Promise.all(tries);
    }
  });

  it('finds ids such as __proto__ as good as any other', async () => {
    const { id, keeperKey } = await brink.createTable();
    const socket = await brink.connect(id, keeperKey);
    const ids = [...AWKWARD.filter(Boolean), '\ud801'];
    const add = (character: string) =>
      socket.run({ id: character, type: 'character.add', character, name: 'N', sheet: SHEET });
    const first = await Promise.all(ids.map(add));
    await socket.run({ type: 'horror.call', targets: ids, horror: HORROR, auto: true });

    expect(await Promise.all(ids.map(add))).toEqual(first);
    expect(socket.view.characters.map((character) => character.id)).toEqual(ids);
    expect(socket.view).toEqual(await brink.as(keeperKey).state(id));
    expect(await codeOfConnecting(brink.connect('__proto__', keeperKey))).toBe('not_found');
  });
});

describe('the stated limits, in a heap of 128 MB', () => {
  const padded = (id: string, bytes: number) => {
    const command = { id, type: 'horror.call', targets: ['ada'], horror: { ...HORROR, name: '' } };
    return { ...command, horror: { ...HORROR, name: 'x'.repeat(bytes - JSON.stringify(command).length) } };
  };

  it('read a command of 64 kB, and refuse one byte more', async () => {
    const overHttp = async (command: object) =>
      (await brink.as(party.keeperKey).request<Ack>('POST', `${party.path}/commands`, command)).body;
    for (const send of [overHttp, (command: object) => keeper.sendRaw('command', command)]) {
      expect(await send(padded('a', LIMITS.commandBytes))).toMatchObject({
        error: { code: 'invalid', message: expect.stringContaining('horror.name') },
      });
      expect(await send(padded('a', LIMITS.commandBytes + 1))).toMatchObject({
        error: { code: 'over_limit', message: expect.stringContaining('65536') },
      });
    }
  });

  it('close a socket that sends a message of over 1 MB', async () => {
    const socket = await brink.connect(party.id, party.ada.key, { reconnection: false });
    socket.socket.emit('command', 'x'.repeat(2_000_000));
    await socket.until(() => socket.socket.disconnected);
    expect(codeOf(await keeper.send(TICK))).toBe('ok');
  });

  it('seat 100 players with 200 characters, and no more', async () => {
    const keys = await brink.createTable();
    const socket = await brink.connect(keys.id, keys.keeperKey);
    const characters = times(LIMITS.characters, (index) => ({
      character: `c${index}`,
      name: `C ${index}`,
      sheet: SHEET,
    }));
    await Promise.all(times(LIMITS.seats, (index) => brink.join(keys, `Player ${index}`)));
    await socket.run({ type: 'party.add', characters });
    await socket.run({
      type: 'horror.call',
      targets: characters.map(({ character }) => character),
      horror: HORROR,
      auto: true,
    });

    await expect(brink.join(keys, 'One more')).rejects.toThrow(/over_limit.*100/);
    expect(
      codeOf(await socket.send({ type: 'character.add', character: 'more', name: 'More', sheet: SHEET })),
    ).toBe('over_limit');
  });

  it('cut off a client that never reads, while its table plays on', async () => {
    const { id, keeperKey } = await seatParty(brink);
    const [reader, sleeper] = await Promise.all([
      brink.connect(id, keeperKey),
      brink.connect(id, keeperKey, { reconnection: false }),
    ]);
    const cutOff = async () =>
      (await brink.host.get<string>('/metrics')).includes(
        'brink_sockets_cut_off_total{reason="not_reading"} 1',
      );
    const wake = sleeper.fallAsleep();

    // Each update carries every prepared horror, so a small log makes a lot to read.
    for (let round = 0; round < 20 && !(await cutOff()); round += 1) {
      await Promise.all(
        times(25, (index) =>
          reader.run({
            type: 'horror.prepare',
            horror: { ...HORROR, name: `${round} ${index}`.padEnd(200, '.') },
          }),
        ),
      );
    }
    expect(await cutOff()).toBe(true);
    wake();
    await sleeper.until(() => sleeper.socket.disconnected);
    expect(await reader.run(TICK)).toBeGreaterThan(sleeper.view.seq + 1);
  });
});
