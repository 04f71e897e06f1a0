import assert from 'node:assert/strict';
import type { TableKeys } from '@brink/events';
import type { Brink } from '../../../../tests/support/brink.ts';
import { DEVICES, type TestBrowser } from '../../../../tests/support/browser.ts';
import { Device } from './devices.ts';

/** A hard flick: about a row for each frame. */
const PIXELS_A_FRAME = 60;
const CHARTING_PATIENCE_MS = 120_000;

export interface Scroll {
  /** From each frame to the next, in ms. */
  frames: number[];
  /** Frames in which the log could not move, because its next rows had not come. */
  starved: number;
  rowsPassed: number;
  mostRows: number;
}

async function scrollBack(scroller: Element, [count, pixels]: number[]): Promise<Scroll> {
  const scroll: Scroll = { frames: [], starved: 0, rowsPassed: 0, mostRows: 0 };
  const rowHeight = scroller.querySelector('li')!.offsetHeight;
  let last = await new Promise(requestAnimationFrame);
  while (scroll.frames.length < count!) {
    const room = Math.min(pixels!, scroller.scrollTop);
    scroller.scrollTop -= room;
    if (room === 0) scroll.starved++;
    scroll.rowsPassed += room / rowHeight;
    scroll.mostRows = Math.max(scroll.mostRows, scroller.querySelectorAll('li').length);
    const now = await new Promise(requestAnimationFrame);
    scroll.frames.push(now - last);
    last = now;
  }
  return scroll;
}

/** Scrolls the Keeper's replay log back from its end, which keeps it fetching. */
export async function scrollReplay(
  browser: TestBrowser,
  brink: Brink,
  { id, keeperKey }: TableKeys,
  frames: number,
): Promise<Scroll> {
  const laptop = await Device.open(browser, DEVICES.laptop);
  await laptop.visit(`${brink.url}/replay/${id}#key=${keeperKey}`);
  await laptop.page.locator('brink-descent-chart').waitFor({ timeout: CHARTING_PATIENCE_MS });
  const scroller = laptop.page.locator('brink-replay-log .scroller');
  const rows = scroller.locator('li');
  await rows.first().waitFor();
  const lastRow = await rows.last().elementHandle();
  const scroll = await scroller.evaluate(scrollBack, [frames, PIXELS_A_FRAME]);
  assert.ok(scroll.rowsPassed > frames / 2, 'The log hardly moved.');
  assert.equal(await lastRow!.evaluate((row) => row.isConnected), false, 'The log loaded no further rows.');
  await browser.closePages();
  return scroll;
}
