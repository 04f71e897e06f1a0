import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Brink } from './support/brink.ts';

const checkout = join(import.meta.dirname, '..');
const folder = mkdtempSync(join(tmpdir(), 'brink-package-'));
const [source, app, data] = ['source', 'app', 'data'].map((name) => join(folder, name));
const outsideNpm = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env: outsideNpm, encoding: 'utf8' });

let packed: { filename: string; files: { path: string }[] };

function install() {
  npm(app, 'install', '--prefer-offline', '--no-audit', '--no-fund', join(source, packed.filename));
  return realpathSync(join(app, 'node_modules/.bin/brink'));
}

beforeAll(() => {
  // Packed from a copy, and without building, as other tests are running the checkout's build.
  const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  delete manifest.scripts.prepare;
  for (const path of ['dist', 'docs', 'scripts', 'libs/events/src'])
    cpSync(join(checkout, path), join(source, path), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  [packed] = JSON.parse(npm(source, 'pack', '--json'));
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

it('packs only what it runs', () => {
  expect(
    packed.files
      .map(({ path }) => path)
      .filter((path) => !path.startsWith('dist/') || /\.(map|ts)$/.test(path)),
  ).toEqual(['package.json']);
});

it.each([
  ['dist/licenses.md', ['## @nestjs/core', '## socket.io', 'Permission is hereby granted']],
  ['dist/client/licenses.md', ['## lit-html', '## socket.io-client', 'Redistribution and use']],
  ['dist/client/font-licenses.md', ['cormorant-garamond', 'eb-garamond', 'SIL OPEN FONT LICENSE']],
])('carries the licences of what it bundles in %s', (path, phrases) => {
  expect(packed.files.map((file) => file.path)).toContain(path);
  for (const phrase of phrases) expect(readFileSync(join(source, path), 'utf8')).toContain(phrase);
});

it('plays a roll once installed in an empty folder, and keeps the table through a reinstall', async () => {
  const first = await Brink.start({ bin: install(), data });
  let table;
  let played;
  try {
    const page = await first.as().get<string>('/');
    const script = /src="([^"]+\.js)"/.exec(page)![1];
    expect((await first.as().request('GET', script)).status).toBe(200);

    table = await first.createTable({ system: 'coc7' });
    const keeper = first.as(table.keeperKey);
    await keeper.run(table.id, {
      type: 'character.add',
      character: 'a',
      name: 'Amanda',
      sheet: { pow: 60, int: 60 },
    });
    await keeper.run(table.id, { type: 'horror.call', targets: ['a'], horror: { loss: '2/2' }, auto: true });
    played = await keeper.state(table.id);
    expect(played.characters[0].mind.san).toBe(58);
  } finally {
    await first.stop();
  }

  npm(app, 'uninstall', '--no-audit', 'brink-table');
  const second = await Brink.start({ bin: install(), data });
  try {
    expect(await second.as(table.keeperKey).state(table.id)).toEqual(played);
  } finally {
    await second.stop();
  }
});

it('brings SQLite with it, for a machine that has no Redis', async () => {
  const brink = await Brink.start({ bin: install(), env: { PATH: '' } });
  try {
    expect(brink.output.stdout).toMatch(/SQLite/);
    expect((await brink.createTable()).id).toBeTruthy();
  } finally {
    await brink.stop();
  }
});
