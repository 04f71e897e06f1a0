import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TableKeys } from '@brink/events';
import type { Request } from 'playwright-core';
import { BIN, type Brink } from '../../../../tests/support/brink.ts';
import { DEVICES, type TestBrowser } from '../../../../tests/support/browser.ts';
import { Device } from './devices.ts';

const CLIENT_SOURCE = join(import.meta.dirname, '../../../../apps/client/src');
const BUILT_CLIENT = join(BIN, '../client');

export interface Load {
  /** As they crossed the wire, without headers. */
  scriptBytes: number;
  allBytes: number;
  /** The elements of the Keeper's console and of the replay that the scripts name. */
  foreignElements: string[];
}

function elementsDefinedIn(folder: string): string[] {
  const files = readdirSync(join(CLIENT_SOURCE, folder), { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(CLIENT_SOURCE, folder, file), 'utf8'))
    .flatMap((source) => source.match(/(?<=@customElement\(')[\w-]+/g) ?? []);
}

async function weigh(device: Device, use: () => Promise<void>): Promise<Load> {
  const named = ['keeper', 'replay'].flatMap(elementsDefinedIn);
  const scripts = new Set<string>();
  const load: Load = { scriptBytes: 0, allBytes: 0, foreignElements: [] };
  const requests: Request[] = [];
  device.page.on('requestfinished', (request) => requests.push(request));
  await use();
  await device.page.waitForLoadState('networkidle');
  const counted = new Set<string>();
  for (const request of requests) {
    // A second page takes what it shares with the first from the cache.
    if (counted.has(request.url())) continue;
    counted.add(request.url());
    const { responseBodySize } = await request.sizes();
    load.allBytes += responseBodySize;
    if (request.resourceType() !== 'script') continue;
    assert.ok(responseBodySize > 0, request.url());
    load.scriptBytes += responseBodySize;
    scripts.add(new URL(request.url()).pathname);
  }
  const code = [...scripts].map((path) => readFileSync(join(BUILT_CLIENT, path), 'utf8')).join('\n');
  load.foreignElements = named.filter((name) => new RegExp(`${name}(?![\\w-])`).test(code));
  return load;
}

/** From the invitation to a seat, with the party's cards showing. */
export async function weighPhone(browser: TestBrowser, brink: Brink, keys: TableKeys): Promise<Load> {
  const phone = await Device.open(browser, DEVICES.phone);
  return weigh(phone, async () => {
    await phone.visit(`${brink.url}/join/${keys.id}#key=${keys.inviteKey}`);
    await phone.page.getByLabel('Your name').fill('Robin');
    await phone.page.getByRole('button', { name: 'Take a seat' }).tap();
    await phone.page.locator('brink-character-chooser').waitFor();
  });
}

export async function weighConsole(browser: TestBrowser, brink: Brink, keys: TableKeys): Promise<Load> {
  const laptop = await Device.open(browser, DEVICES.laptop);
  const load = await weigh(laptop, async () => {
    await laptop.visit(`${brink.url}/keeper/${keys.id}#key=${keys.keeperKey}`);
    await laptop.page.locator('brink-character-tile').first().waitFor();
  });
  assert.ok(load.foreignElements.length > 0, 'The Keeper’s code cannot be told from the rest.');
  return load;
}
