import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Ack,
  Command,
  type Draft,
  HostCommand,
  type Links,
  type TableSummary,
  type Visibility,
} from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import type { Sendable } from '../support/http-client.ts';
import type { SocketClient } from '../support/socket-client.ts';
import {
  codeOf,
  codeOfConnecting,
  HORROR,
  type Party,
  range,
  seatParty,
  seqsOf,
  SHEET,
  TICK,
} from './testing/party.ts';
import { describedRoutes, fillRoute } from './testing/routes.ts';

let brink: Brink;
beforeAll(async () => void (brink = await Brink.start({ args: ['--log-level', 'debug'] })));
afterAll(() => brink.stop());

const keysOf = (party: Party) => ({
  host: brink.hostKey,
  keeper: party.keeperKey,
  player: party.ada.key,
  screen: party.screenKey,
  invite: party.inviteKey,
});

describe('every role against every route', () => {
  const SEATED = 'keeper player screen';
  /** Written out, so that opening a route to one more role has to be done twice. */
  const WHO_MAY: Record<string, string> = {
    'GET /healthz': 'anyone',
    'GET /api/systems': 'anyone',
    'GET /api/systems/{system}': 'anyone',
    'GET /metrics': 'host',
    'POST /api/odds': 'host',
    'POST /api/sheets': 'host',
    'GET /api/tables': 'host',
    'POST /api/tables': 'host',
    'POST /api/tables/demo': 'host',
    'POST /api/tables/import': 'host',
    'POST /api/tables/{id}/archive': 'host',
    'DELETE /api/tables/{id}': 'host',
    'GET /api/tables/{id}/invitation': 'invite',
    'POST /api/tables/{id}/seats': 'invite',
    'DELETE /api/tables/{id}/seats/{seat}': 'keeper',
    'POST /api/tables/{id}/keys': 'host keeper',
    'GET /api/tables/{id}/links': 'host keeper screen',
    'POST /api/tables/{id}/commands': 'keeper player',
    'GET /api/tables/{id}/characters/{character}/actions': 'keeper player',
    'POST /api/tables/{id}/sheets': 'keeper player',
    'GET /api/tables/{id}/chronicle': 'keeper player',
    'GET /api/tables/{id}/state': SEATED,
    'GET /api/tables/{id}/log': SEATED,
    'GET /api/tables/{id}/timeline': SEATED,
    'GET /api/tables/{id}/search': SEATED,
    'POST /api/tables/{id}/odds': 'keeper',
    'POST /api/tables/{id}/forecast': 'keeper',
    'POST /api/tables/{id}/disclosure': 'keeper',
    'POST /api/tables/{id}/preview': 'keeper',
    'GET /api/tables/{id}/system': 'keeper',
    'POST /api/tables/{id}/fork': 'keeper',
    'GET /api/tables/{id}/export': 'keeper',
  };

  let party: Party;
  let strangers: Party;
  beforeAll(async () => void ([party, strangers] = await Promise.all([seatParty(brink), seatParty(brink)])));

  it('knows every route, as OpenAPI describes it', async () => {
    const described = [...(await describedRoutes(brink))].map(([route, operation]) => [
      route,
      operation['x-roles']?.toSorted().join(' '),
    ]);
    expect(Object.fromEntries(described)).toEqual(WHO_MAY);
  });

  it.each(Object.entries(WHO_MAY))('opens %s to: %s', async (route, allowed) => {
    const [method, path] = fillRoute(route, { id: party.id, character: 'ada', system: 'anguish' });
    const outcome = async (key?: string) => {
      const { status } = await brink.as(key).request(method, path, method === 'GET' ? undefined : {});
      return status === 401 || status === 403 || status >= 500 ? status : 'in';
    };
    const open = allowed === 'anyone';

    for (const [role, key] of Object.entries(keysOf(party))) {
      expect(await outcome(key), role).toBe(open || allowed.includes(role) ? 'in' : 403);
    }
    expect(await outcome(), 'no key').toBe(open ? 'in' : 401);
    expect(await outcome(`${party.keeperKey}x`), 'a wrong key').toBe(open ? 'in' : 401);
    const forTheHost = allowed === 'host';
    expect(await outcome(strangers.keeperKey), 'another table’s Keeper').toBe(
      open ? 'in' : forTheHost ? 403 : 401,
    );
    expect((await brink.as(party.keeperKey).state(party.id)).seq).toBe(5);
  });

  it('takes no key from a query string', async () => {
    expect((await brink.as().request('GET', `${party.path}/state?key=${party.keeperKey}`)).status).toBe(401);
  });

  it('gives a socket to the Keeper, players and screens alone', async () => {
    const keys = { ...keysOf(party), stranger: strangers.keeperKey, none: '' };
    const codes = Object.entries(keys).map(async ([role, key]) => [
      role,
      await codeOfConnecting(brink.connect(party.id, key)),
    ]);
    expect(Object.fromEntries(await Promise.all(codes))).toEqual({
      keeper: 'ok',
      player: 'ok',
      screen: 'ok',
      host: 'forbidden',
      invite: 'forbidden',
      stranger: 'unauthorized',
      none: 'unauthorized',
    });
    expect(await codeOfConnecting(brink.connect('no-such-table', party.keeperKey))).toBe('not_found');
  });
});

describe('every role against every command', () => {
  const newcomer = { character: 'new', name: 'New', sheet: SHEET };
  const ada = { character: 'ada' };
  const targets = ['ada'];
  /** Each is aimed at Ada, her character or her seat. */
  const examples = (
    seat: string,
  ): { [Type in Command['type']]: [Omit<Draft<Extract<Command, { type: Type }>>, 'type'>, 'ada too'?] } => ({
    'character.add': [{ ...newcomer, seat }, 'ada too'],
    'party.add': [{ characters: [{ ...newcomer, character: 'newer', seat }] }, 'ada too'],
    'character.edit': [{ ...ada, name: 'Adelaide' }, 'ada too'],
    'character.claim': [ada, 'ada too'],
    'character.act': [{ ...ada, action: 'rationalize' }, 'ada too'],
    'prompt.answer': [{ ...ada, prompt: 'none' }, 'ada too'],
    'prompt.cancel': [{ ...ada, prompt: 'none' }],
    'prompt.auto': [{ targets }],
    'horror.call': [{ targets, horror: HORROR }],
    'horror.prepare': [{ horror: HORROR }],
    'horror.forget': [{ name: HORROR.name }],
    'mind.set': [{ ...ada, mind: { madness: 0 } }],
    'party.act': [{ targets, action: 'rationalize' }],
    'party.regimens': [{ regimens: [{ targets, regimen: {} }] }],
    'regimen.set': [{ targets, regimen: {} }],
    'clock.advance': [{ seconds: 1 }],
    'party.downtime': [{ regimens: [], seconds: 1 }],
    'scene.end': [{}],
    'day.end': [{}],
    'session.start': [{}],
    'table.configure': [{ name: 'Mine' }],
    'notes.set': [{ ...ada, text: 'Sound' }],
    'whisper.send': [{ seat, text: 'Psst' }],
    'secret.reveal': [{ targets }],
    'history.undo': [{}],
    'history.redo': [{}],
    'history.rewind': [{ to: 5 }],
  });

  describe.each(['socket', 'HTTP'])('over %s', (way) => {
    let party: Party;
    let send: Record<'keeper' | 'ada' | 'ben' | 'screen', (command: Sendable) => Promise<Ack>>;
    beforeAll(async () => {
      party = await seatParty(brink);
      const sender = async (key: string) => {
        if (way === 'HTTP') return (command: Sendable) => brink.as(key).send(party.id, command);
        const socket = await brink.connect(party.id, key);
        return (command: Sendable) => socket.send(command);
      };
      send = {
        keeper: await sender(party.keeperKey),
        ada: await sender(party.ada.key),
        ben: await sender(party.ben.key),
        screen: await sender(party.screenKey),
      };
    });

    it.each(Command.options.map(({ shape }) => shape.type.value))('checks who sends %s', async (type) => {
      const [fields, adaToo] = examples(party.ada.seat)[type];
      const command = { type, ...fields } as Draft;
      const head = async () => (await brink.as(party.keeperKey).state(party.id)).seq;
      const before = await head();

      expect(codeOf(await send.screen(command))).toBe('forbidden');
      expect(codeOf(await send.ben(command))).toMatch(
        type === 'character.claim' ? /forbidden|barred/ : /forbidden/,
      );
      if (!adaToo) expect(codeOf(await send.ada(command))).toBe('forbidden');
      expect(await head()).toBe(before);
      if (adaToo) expect(codeOf(await send.ada(command))).not.toMatch(/forbidden|internal/);
      if (type !== 'character.claim')
        expect(codeOf(await send.keeper(command))).not.toMatch(/forbidden|internal/);
    });

    it.each(HostCommand.options.map(({ shape }) => shape.type.value))(
      'takes %s from nobody',
      async (type) => {
        const ack = await send.keeper({ type } as never);
        expect(ack).toMatchObject({ error: { code: 'invalid', message: expect.stringMatching(/^type: /) } });
      },
    );

    it('marks a player’s own dice as entered, and takes no other kind of result', async () => {
      const { id, ada: seat, keeperKey } = await seatParty(brink);
      await brink.as(keeperKey).run(id, { type: 'horror.call', targets, horror: HORROR });
      const player = await brink.connect(id, seat.key);
      const prompt = player.view.characters[0]!.prompt!;
      const answer = {
        type: 'prompt.answer',
        ...ada,
        prompt: prompt.id,
        faces: prompt.dice!.map(() => 3),
      } as const;
      const answering = (command: object) =>
        way === 'HTTP' ? brink.as(seat.key).send(id, command as Draft) : player.send(command as Draft);

      for (const forged of [
        { entered: false },
        { total: 12 },
        { author: { role: 'keeper' } },
        { events: [] },
      ]) {
        expect(codeOf(await answering({ ...answer, ...forged }))).toBe('invalid');
      }
      expect(await answering(answer)).toEqual({ ok: true, seq: 7 });
      await player.reached(7);
      expect(player.updates[0]!.lines[0]).toMatchObject({ kind: 'roll', entered: true });
    });
  });
});

describe('keys', () => {
  it('shows each holder only the keys that they may hand on', async () => {
    const { path, keeperKey, screenKey, inviteKey } = await seatParty(brink);
    const links = (key: string) => brink.as(key).get<Links>(`${path}/links`);
    expect(await links(screenKey)).toEqual({ origin: null, inviteKey });
    expect(await links(keeperKey)).toEqual({ origin: null, inviteKey, screenKey });
    expect(await links(brink.hostKey)).toEqual({ origin: null, inviteKey, screenKey, keeperKey });
  });

  it.each(['keeper', 'player', 'screen', 'invite'] as const)(
    'stops the old %s key at once when it is reissued',
    async (role) => {
      const party = await seatParty(brink);
      const old = keysOf(party)[role];
      const socket = role === 'invite' ? null : await brink.connect(party.id, old);
      const body = { role, seat: role === 'player' ? party.ada.seat : undefined };
      const [may, mayNot] =
        role === 'keeper' ? [brink.hostKey, party.keeperKey] : [party.keeperKey, brink.hostKey];
      const tryKey = async (key: string) =>
        (await brink.as(key).request('GET', `${party.path}/${socket ? 'state' : 'invitation'}`)).status;

      expect((await brink.as(mayNot).request('POST', `${party.path}/keys`, body)).status).toBe(403);
      const { key } = await brink.as(may).post<{ key: string }>(`${party.path}/keys`, body);
      expect([await tryKey(old), await tryKey(key)]).toEqual([401, 200]);
      if (!socket) return;
      await socket.until(() => socket.socket.disconnected);
      expect(socket.all('closing')).toMatchObject([{ code: 'unauthorized' }]);
      expect(socket.updates).toEqual([]);
    },
  );

  it('makes no key for a seat that is revoked or was never taken', async () => {
    const party = await seatParty(brink);
    const keeper = brink.as(party.keeperKey);
    await keeper.delete(`${party.path}/seats/${party.ada.seat}`);
    expect((await brink.as(party.ada.key).request('GET', `${party.path}/state`)).status).toBe(401);
    for (const seat of [party.ada.seat, '__proto__']) {
      expect((await keeper.request('POST', `${party.path}/keys`, { role: 'player', seat })).status).toBe(404);
    }
  });

  it('keeps every key out of the logs, the export and the data folder', async () => {
    const party = await seatParty(brink);
    const keys = Object.values(keysOf(party));
    for (const key of keys) {
      await brink.as(key).request('GET', `/nowhere/${key}?key=${key}`);
      await brink.as(`${key}x`).request('GET', `${party.path}/state`);
      await codeOfConnecting(brink.connect(party.id, key));
    }
    const exported = await brink.as(party.keeperKey).get<string>(`${party.path}/export`);
    const files = readdirSync(brink.data, { recursive: true, withFileTypes: true }).filter((file) =>
      file.isFile(),
    );
    const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join('');

    expect(brink.output.stderr).toContain('request refused');
    for (const text of [exported, stored]) expect(text).toContain('The Lighthouse');
    for (const key of keys) {
      const secret = key.replace(party.id, '');
      expect(secret.length * 6).toBeGreaterThanOrEqual(128);
      for (const text of [brink.output.stdout, brink.output.stderr, exported, stored])
        expect(text.includes(secret)).toBe(false);
    }
    for (const line of brink.output.stderr.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('msg');
  });
});

describe('the host', () => {
  const listed = async (id: string) =>
    (await brink.host.get<{ tables: TableSummary[] }>('/api/tables')).tables.find((table) => table.id === id);

  it('archives a table, which can then be read but not played', async () => {
    const { id, path, keeperKey } = await seatParty(brink);
    expect(await listed(id)).toMatchObject({
      name: 'The Lighthouse',
      characters: 2,
      seq: 5,
      archived: false,
    });
    await brink.host.post(`${path}/archive`, { archived: true });
    expect(await listed(id)).toMatchObject({ seq: 6, archived: true });
    expect(codeOf(await brink.as(keeperKey).send(id, TICK))).toBe('archived');
    expect((await brink.as(keeperKey).state(id)).archived).toBe(true);
    await brink.host.post(`${path}/archive`, { archived: false });
    expect(await brink.as(keeperKey).run(id, TICK)).toBe(8);
  });

  it('deletes a table only when its name is given', async () => {
    const { id, path, keeperKey } = await seatParty(brink);
    const keeper = await brink.connect(id, keeperKey);
    expect((await brink.host.request('DELETE', path, { confirm: 'Another' })).status).toBe(400);
    expect(await listed(id)).toBeDefined();

    await brink.host.delete(path, { confirm: 'The Lighthouse' });
    await keeper.until(() => keeper.socket.disconnected);
    expect(keeper.all('closing')).toMatchObject([{ code: 'not_found' }]);
    expect(await listed(id)).toBeUndefined();
    expect(codeOf(await brink.as(keeperKey).send(id, TICK))).toBe('not_found');
  });

  it('opens a demo table with a party in every system', async () => {
    const { systems } = await brink.as().get<{ systems: { id: string }[] }>('/api/systems');
    expect(systems.length).toBeGreaterThan(1);
    for (const { id: system } of systems) {
      const { id, screenKey } = await brink.host.post<Party>('/api/tables/demo', { system });
      const view = await brink.as(screenKey).state(id);
      expect(view.system).toBe(system);
      expect(view.characters.length).toBeGreaterThan(1);
    }
  });
});

describe('secrets', () => {
  it('leave by no route and no socket event', async () => {
    const party = await seatParty(brink);
    const { id, keeperKey } = party;
    const keeper = brink.as(keeperKey);
    const readers = {
      keeper: keeperKey,
      ada: party.ada.key,
      ben: party.ben.key,
      screen: party.screenKey,
      invite: party.inviteKey,
    };
    const sockets = new Map<string, SocketClient[]>();
    for (const key of Object.values(readers).slice(0, -1)) sockets.set(key, [await brink.connect(id, key)]);

    const call = (name: string, visibility: Visibility, auto: boolean) =>
      keeper.run(id, {
        type: 'horror.call',
        targets: ['ada'],
        horror: { ...HORROR, name },
        visibility,
        auto,
      });
    await keeper.run(id, { type: 'notes.set', text: 'SECRET_NOTE' });
    await keeper.run(id, { type: 'notes.set', character: 'ada', text: 'SECRET_ABOUT_ADA' });
    await keeper.run(id, { type: 'horror.prepare', horror: { ...HORROR, name: 'SECRET_PREPARED' } });
    await keeper.run(id, { type: 'history.undo', seq: await call('SECRET_HORROR', 'keeper', true) });
    await keeper.run(id, { type: 'whisper.send', seat: party.ada.seat, text: 'SECRET_WHISPER' });
    await call('SECRET_PRIVATE', 'private', false);
    const last = await keeper.run(id, { type: 'table.configure', name: 'Over' });

    const routes = [...(await describedRoutes(brink)).keys()].filter((route) =>
      route.startsWith('GET /api/tables/'),
    );
    const queries = [
      '',
      '?edition=keeper',
      '?format=html',
      '?format=csv',
      '?q=SECRET',
      '?before=99',
      ...range(6, last).map((at) => `?at=${at}`),
    ];
    const secretsSeenBy = async (key: string) => {
      sockets.get(key)?.push(await brink.connect(id, key, { since: 0 }));
      for (const socket of sockets.get(key) ?? [])
        await socket.until(() => socket.updates.at(-1)?.seq === last);
      const answers = routes.flatMap((route) => {
        const [method, path] = fillRoute(route, { id, character: 'ada' });
        return queries.map(async (query) => (await brink.as(key).request(method, path + query)).text);
      });
      const everything = JSON.stringify([
        await Promise.all(answers),
        sockets.get(key)?.map(({ heard }) => heard),
      ]);
      return [...new Set(everything.match(/SECRET_[A-Z_]+/g))].sort();
    };

    expect(await secretsSeenBy(readers.keeper)).toHaveLength(6);
    expect(await secretsSeenBy(readers.ada)).toEqual(['SECRET_PRIVATE', 'SECRET_WHISPER']);
    for (const key of [readers.ben, readers.screen, readers.invite])
      expect(await secretsSeenBy(key)).toEqual([]);
    for (const socket of sockets.get(readers.ben)!)
      expect(seqsOf(socket.updates).filter((seq) => seq > 5)).toEqual([last]);
  });
});
