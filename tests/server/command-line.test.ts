import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'node:events';
import { Command, RefusalCode } from '@brink/events';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../apps/server/src/store/testing/redis-server.ts';
import { version } from '../../package.json';
import { Brink, launch, type Ran, runBrink } from '../support/brink.ts';
import { HORROR, SHEET } from './testing/party.ts';
import { describedRoutes } from './testing/routes.ts';

const NO_STACK_TRACE = /^(?![^]*\n\s+at )/;
const doc = (name: string) => readFileSync(join(import.meta.dirname, '../../docs', name), 'utf8');

function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'brink-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function expectFailure(ran: Ran, code: number, advice: RegExp): void {
  expect(ran).toMatchObject({ code, stderr: expect.stringMatching(advice) });
  expect(ran.stderr).toMatch(NO_STACK_TRACE);
}

let brink: Brink;
beforeAll(async () => void (brink = await Brink.start({ env: { BRINK_HOST_KEY: undefined } })));
afterAll(() => brink.stop());

describe('brink', () => {
  it('prints its version', async () => {
    expect(await runBrink(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('takes its settings from variables, and greets the host with a link, a QR code and the store', async () => {
    const data = tempFolder();
    const phoneUrl = 'https://brink.example.org';
    // With no Redis on the PATH, as on a Windows laptop.
    const env = {
      PORT: '0',
      BRINK_HOST: '127.0.0.1',
      BRINK_DATA: data,
      BRINK_PUBLIC_URL: phoneUrl,
      REDIS_URL: '',
      PATH: data,
    };
    const { child, output, ended } = launch([], env);
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout!, 'data');
    const key = readFileSync(join(data, 'host-key'), 'utf8').trim();

    expect(output.stdout).toMatch(new RegExp(`http://127\\.0\\.0\\.1:\\d+/#key=${key}\\n`));
    expect(output.stdout).toMatch(/brink\.sqlite[^]*brink backup[^]*brink restore/);
    expect(output.stdout.replace(/^ {2}/gm, '')).toContain(renderUnicodeCompact(phoneUrl, { border: 2 }));
    expect(statSync(join(data, 'host-key')).mode & 0o777).toBe(0o600);
    child.kill('SIGINT');
    child.kill('SIGINT');
    expect((await ended).code).toBe(0);
    expect(output.stderr).not.toContain(key);
  });

  it('keeps the host key that it made', async () => {
    const { hostKey } = brink;
    await brink.kill('SIGTERM');
    await brink.restart();
    expect(brink.hostKey).toBe(hostKey);
    expect(await brink.host.get('/api/tables')).toEqual({ tables: [] });
  });

  it.each([
    [['--port', 'abc'], /--port.*0 to 65535/],
    [['--prot', '1'], /unknown option '--prot'[^]*--port/],
    [['odd'], /unknown command 'odd'[^]*--help/],
    [['--public-url', 'brink.example.org'], /https:\/\//],
    [['odds', '--system', 'anguish'], /--sheet/],
  ])('exits with 2 when misused as %j', async (args, advice) => {
    expectFailure(await runBrink(args), 2, advice);
  });

  it('says what to do about a port in use, an unreachable Redis and a folder in use', async () => {
    const start = (...args: string[]) =>
      runBrink(['--host', '127.0.0.1', '--port', '0', '--data', tempFolder(), ...args]);
    const closedPort = await freePort();
    const [port, redis, folder] = await Promise.all([
      start('--port', `${brink.port}`, '--json'),
      start('--redis', `redis://:hunter2@127.0.0.1:${closedPort}`),
      start('--data', brink.data),
    ]);
    expectFailure(port, 1, new RegExp(`Port ${brink.port} is in use.*--port`));
    expect(JSON.parse(port.stdout)).toMatchObject({ ok: false });
    expectFailure(redis, 1, /Redis.*127\.0\.0\.1/);
    expect(redis.stderr).not.toContain('hunter2');
    expectFailure(folder, 1, /in use.*--data/);
    expect((await brink.as().request('GET', '/healthz')).status).toBe(200);
  });
});

describe('brink odds', () => {
  const odds = (sheet: object, ...more: string[]) =>
    runBrink([
      'odds',
      '--system',
      'anguish',
      '--sheet',
      JSON.stringify(sheet),
      '--horror',
      JSON.stringify(HORROR),
      ...more,
    ]);

  it('gives the server’s answer, as JSON or in percent', async () => {
    const answer = await brink.host.post<{ outcomes: { madness: number } }>('/api/odds', {
      system: 'anguish',
      sheet: SHEET,
      horror: HORROR,
    });
    expect(JSON.parse((await odds(SHEET, '--json')).stdout)).toEqual(answer);
    expect((await odds(SHEET)).stdout).toContain(`${(answer.outcomes.madness * 100).toFixed(2)}%`);
  });

  it('names the field at fault', async () => {
    expectFailure(await odds({ ...SHEET, spirit: 7 }), 1, /sheet\.spirit/);
  });
});

describe('the manual', () => {
  it('has every command, refusal and route', async () => {
    const routes = [...(await describedRoutes(brink)).keys()].map((route) =>
      route.replace(/\{(\w+)\}/g, ':$1'),
    );
    const names = [
      ...Command.options.map(({ shape }) => shape.type.value),
      ...RefusalCode.options,
      ...routes,
    ];
    expect(names.filter((name) => !doc('protocol.md').includes(`\`${name}\``))).toEqual([]);
  });

  it('has every subcommand, and every flag and variable of the server', async () => {
    const { stdout } = await runBrink(['--help']);
    const subcommands = /Commands:\n([^]*?)\n\n/
      .exec(stdout)![1]!
      .match(/^ {2}(?!help)\w+/gm)!
      .map((name) => `brink ${name.trim()}`);
    const names = [...subcommands, ...stdout.match(/--[a-z-]+|BRINK_[A-Z_]+/g)!];
    expect(names).toEqual(expect.arrayContaining(['brink odds', '--rate-limit', 'BRINK_HOST_KEY']));
    expect(names.filter((name) => !doc('command-line.md').includes(name))).toEqual([]);
  });
});
