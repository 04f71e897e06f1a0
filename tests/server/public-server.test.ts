import type { Links } from '@brink/events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TestRedis } from '../../apps/server/src/store/testing/redis-server.ts';
import { Brink } from '../support/brink.ts';
import { codeOf, codeOfConnecting, type Party, seatParty, TICK, times } from './testing/party.ts';
import { describedRoutes } from './testing/routes.ts';

const PUBLIC_URL = 'https://brink.example.org';
const RATE = 2;
const BURST = RATE * 10;

let redis: TestRedis;
let proxied: Brink;
let direct: Brink;
let party: Party;

beforeAll(async () => {
  redis = await TestRedis.start();
  const options = { redisUrl: redis.url, rateLimit: RATE };
  [proxied, direct] = await Promise.all([
    Brink.start({ ...options, args: ['--public-url', PUBLIC_URL, '--trust-proxy'] }),
    Brink.start(options),
  ]);
  party = await seatParty(direct);
});
afterAll(async () => {
  await Promise.all([proxied.stop(), direct.stop()]);
  await redis.stop();
});

const count = <T>(values: T[], value: T) => values.filter((each) => each === value).length;
const from = (address: string) => ({ 'x-forwarded-for': address });

/** What a limit let through, less what it may have earned back in the time that took. */
async function letThrough(
  perSecond: number,
  attempts: () => Promise<number>,
): Promise<{ least: number; most: number }> {
  const start = performance.now();
  const most = await attempts();
  return { most, least: most - Math.ceil(((performance.now() - start) / 1000) * perSecond) };
}

describe('the rate limit', () => {
  it('lets a seat’s burst through, refuses the rest, and spares the other seats', async () => {
    const { id, keeperKey, ada } = await seatParty(direct);
    const keeper = await direct.connect(id, keeperKey);
    const { least, most } = await letThrough(RATE, async () =>
      count((await Promise.all(times(60, () => keeper.send(TICK)))).map(codeOf), 'ok'),
    );
    expect(most).toBeGreaterThanOrEqual(BURST);
    expect(least).toBeLessThanOrEqual(BURST);
    expect(keeper.view.clock).toBe(most);
    expect(
      codeOf(await direct.as(ada.key).send(id, { type: 'character.edit', character: 'ada', name: 'A' })),
    ).toBe('ok');
  });

  it('holds across servers, and across socket and HTTP', async () => {
    const { id, keeperKey } = await seatParty(direct);
    const keeper = await direct.connect(id, keeperKey);
    const { least } = await letThrough(RATE, async () => {
      await Promise.all(times(BURST, () => keeper.run(TICK)));
      let more = 0;
      while (codeOf(await proxied.as(keeperKey).send(id, TICK)) === 'ok') more += 1;
      return more;
    });
    expect(least).toBeLessThan(BURST / 2);
  });

  it('stops a key that reads without pause, but not its commands or the other keys', async () => {
    const { id, path, keeperKey, screenKey } = await seatParty(direct);
    const read = async () => (await direct.as(keeperKey).request('GET', `${path}/links`)).status;
    const statuses: number[] = [];
    while (!statuses.includes(429) && statuses.length < 5000)
      statuses.push(...(await Promise.all(times(50, read))));
    expect(statuses).toContain(429);
    expect(count(statuses, 200)).toBeGreaterThanOrEqual(500);
    expect(await direct.as(keeperKey).run(id, TICK)).toBe(6);
    expect((await direct.as(screenKey).state(id)).seq).toBe(6);
  });

  it('cuts off a socket that floods, whatever it sends', async () => {
    const flooder = await direct.connect(party.id, party.screenKey);
    times(1000, () => flooder.socket.emit('anything'));
    await flooder.until(() => flooder.socket.disconnected);
    expect(flooder.all('closing')).toMatchObject([{ code: 'rate_limited' }]);
    expect(flooder.socket.active).toBe(false);
  });
});

describe('one connection', () => {
  it('is closed when it keeps sending handshakes', async () => {
    const knocker = await direct.connect(party.id, party.screenKey, { reconnection: false });
    times(50, () => knocker.socket.io.engine.write(`0${JSON.stringify(knocker.socket.auth)}`));
    await knocker.until(() => knocker.socket.disconnected);
    expect(knocker.all('view').length).toBeLessThanOrEqual(5);
  });
});

describe('the limits on an address', () => {
  const status = async (server: Brink, key: string, address: string) =>
    (await server.as(key).request('GET', `${party.path}/state`, undefined, from(address))).status;

  it('stop wrong keys, but never a right one, nor another address behind the proxy', async () => {
    const statuses = await Promise.all(times(100, () => status(proxied, 'wrong', '203.0.113.1')));
    expect(new Set(statuses)).toEqual(new Set([401, 429]));
    const knock = (key: string) =>
      codeOfConnecting(proxied.connect(party.id, key, { extraHeaders: from('203.0.113.1') }));
    expect(await Promise.all(times(10, () => knock('wrong')))).toContain('rate_limited');

    expect(await status(proxied, party.ada.key, '203.0.113.1')).toBe(200);
    expect(await knock(party.ada.key)).toBe('ok');
    expect(await status(proxied, 'wrong', '203.0.113.2')).toBe(401);
  });

  it('cannot be dodged by naming another address, where no proxy is trusted', async () => {
    expect(await Promise.all(times(100, (index) => status(direct, 'wrong', `203.0.113.${index}`)))).toContain(
      429,
    );
  });

  it('let a large party join at once, but not a crowd', async () => {
    const { id, inviteKey } = await direct.createTable();
    const join = async () =>
      (await direct.as(inviteKey).request('POST', `/api/tables/${id}/seats`, { name: 'P' })).status;
    expect(new Set(await Promise.all(times(30, join)))).toEqual(new Set([200]));
    expect(await Promise.all(times(30, join))).toContain(429);
  });
});

describe('a socket’s origin', () => {
  const connects = async (server: Brink, extraHeaders: Record<string, string>, transport = 'websocket') =>
    (await codeOfConnecting(
      server.connect(party.id, party.screenKey, { extraHeaders, transports: [transport] }),
    )) === 'ok';

  it.each(['websocket', 'polling'])('must be the server’s own, over %s', async (transport) => {
    expect(await connects(direct, { origin: direct.url }, transport)).toBe(true);
    for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null', PUBLIC_URL]) {
      expect(await connects(direct, { origin }, transport), origin).toBe(false);
    }
  });

  it('may be the public address, or the one that a trusted proxy names', async () => {
    const forwarded = { origin: 'https://table.example.org', 'x-forwarded-host': 'table.example.org:443' };
    expect(await connects(proxied, { origin: PUBLIC_URL })).toBe(true);
    expect([await connects(proxied, forwarded), await connects(direct, forwarded)]).toEqual([true, false]);
    expect(await proxied.as(party.screenKey).get<Links>(`${party.path}/links`)).toMatchObject({
      origin: PUBLIC_URL,
    });
  });
});

describe('pages', () => {
  it.each(['/', '/join/t', '/play/t', '/keeper/t', '/screen/t?overlay', '/replay/t'])(
    '%s is the client, under a strict policy that works over plain http',
    async (path) => {
      const { status, headers, text } = await direct.as().request('GET', path);
      expect([status, text.slice(0, 15).toLowerCase()]).toEqual([200, '<!doctype html>']);
      expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
      expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure|https:|\*/);
      expect(headers.get('referrer-policy')).toBe('no-referrer');
      expect(headers.get('cache-control')).toContain('max-age=0');
    },
  );

  it('load compressed assets that are cached for good, while answers are never cached', async () => {
    const script = /\/assets\/[^"]+\.js/.exec(await direct.as().get<string>('/'))![0];
    for (const encoding of ['gzip', 'br']) {
      const { headers } = await direct
        .as()
        .request('GET', script, undefined, { 'accept-encoding': encoding });
      expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
        encoding,
        'public, max-age=31536000, immutable',
      ]);
    }
    for (const path of [`${party.path}/links`, '/assets/missing.js']) {
      expect((await direct.as(party.keeperKey).request('GET', path)).headers.get('cache-control')).toBe(
        'no-store',
      );
    }
  });

  it('are all that is served from disk', async () => {
    for (const path of [
      '/brink.js',
      '/..%2fbrink.js',
      '/assets/..%2f..%2fbrink.js',
      '/assets/',
      '/api/nothing',
    ]) {
      expect((await direct.as().request('GET', path)).body, path).toMatchObject({ ok: false });
    }
  });
});

describe('for operators and tinkerers', () => {
  it('counts commands and refusals for Prometheus', async () => {
    const metrics = async () => {
      const text = await proxied.host.get<string>('/metrics');
      return [
        /^brink_command_seconds_count (\d+)/m,
        /^brink_commands_refused_total\{code="moved_on"\} (\d+)/m,
      ].map((line) => Number(line.exec(text)?.[1] ?? 0));
    };
    const [taken, refused] = (await metrics()) as [number, number];
    await proxied.as(party.keeperKey).run(party.id, TICK);
    await proxied.as(party.keeperKey).send(party.id, { ...TICK, expect: 1 });
    expect(await metrics()).toEqual([taken + 1, refused + 1]);
  });

  it('describes every route in OpenAPI, with its schemas', async () => {
    const routes = await describedRoutes(direct);
    expect([...routes].filter(([, { summary }]) => !summary)).toEqual([]);
    expect(JSON.stringify(routes.get('POST /api/tables/{id}/commands'))).toMatch(
      /"horror\.call".*"history\.rewind"/,
    );
    expect(JSON.stringify(routes.get('GET /api/tables/{id}/log'))).toMatch(/"name":"after"/);
    for (const [route, { parameters = [] }] of routes) {
      const named = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
      expect(new Set(named), route).toEqual(new Set(route.match(/\{\w+\}/g)));
    }
  });
});
