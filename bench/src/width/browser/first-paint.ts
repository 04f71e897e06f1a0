import type { TableKeys } from '@brink/events';
import type { BrowserContextOptions } from 'playwright-core';
import type { Brink } from '../../../../tests/support/brink.ts';
import { DEVICES, type TestBrowser } from '../../../../tests/support/browser.ts';
import type { ResultTable } from '../../support/report.ts';
import { medians } from '../../support/statistics.ts';
import { Device } from './devices.ts';

/** `shows` is an element that is only there once the page has its data. */
interface Visit {
  path: string;
  device: BrowserContextOptions;
  shows: string;
}

/** Text, as the compiler would put references to its own helpers into a function that calls itself. */
const noteWhenShown = (selector: string): string => `{
  const holds = (root) => root.querySelector(${JSON.stringify(selector)}) ||
    [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && holds(shadowRoot));
  window.shown = new Promise((resolve) => {
    const look = () => holds(document) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}`;

async function paint(
  browser: TestBrowser,
  url: string,
  visit: Visit,
): Promise<Record<'first' | 'full', number>> {
  const device = await Device.open(browser, visit.device);
  await device.page.addInitScript(noteWhenShown(visit.shows));
  await device.visit(url + visit.path);
  const full = await (await device.page.waitForFunction('window.shown')).jsonValue();
  const first = await device.page.waitForFunction(
    () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
  );
  const times = { first: (await first.jsonValue())!, full: full as number };
  await browser.closePages();
  return times;
}

export async function timeFirstPaints(
  browser: TestBrowser,
  brink: Brink,
  { id, inviteKey, keeperKey, screenKey }: TableKeys,
  seatKey: string,
  rounds: number,
): Promise<ResultTable> {
  const { phone, laptop, television } = DEVICES;
  const visits: Record<string, Visit> = {
    lobby: { path: `/#key=${brink.hostKey}`, device: laptop, shows: 'brink-host-tables' },
    invitation: { path: `/join/${id}#key=${inviteKey}`, device: phone, shows: 'input' },
    phone: { path: `/play/${id}#key=${seatKey}`, device: phone, shows: 'brink-mind-card' },
    console: { path: `/keeper/${id}#key=${keeperKey}`, device: laptop, shows: 'brink-character-tile' },
    'table screen': {
      path: `/screen/${id}#key=${screenKey}`,
      device: television,
      shows: 'brink-fitted-card',
    },
    replay: { path: `/replay/${id}#key=${keeperKey}`, device: laptop, shows: 'brink-descent-chart' },
  };
  const rows: ResultTable['rows'] = [];
  for (const [name, visit] of Object.entries(visits)) {
    const samples = [];
    for (let round = 0; round < rounds; round++) samples.push(await paint(browser, brink.url, visit));
    const { first, full } = medians(samples);
    rows.push([name, first, full]);
  }
  return {
    title: 'First paint, with an empty cache',
    columns: ['', 'first contentful paint, ms', 'with its data, ms'],
    rows,
  };
}
