import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

/** Longer than the gap within which a page takes two taps for one. */
const BETWEEN_TAPS_MS = 380;
const TOUCH_MS = 20;

const lastTaps = new WeakMap<Page, number>();
let slowed = false;

async function unhurried(page: Page, tap: () => Promise<void>): Promise<void> {
  await sleep(Math.max(0, (lastTaps.get(page) ?? -Infinity) + BETWEEN_TAPS_MS - performance.now()));
  await tap();
  lastTaps.set(page, performance.now());
}

/** Playwright taps faster than anyone can read, so two of its taps at one place would make a double tap. */
export function tapAtHumanSpeed(page: Page): void {
  if (slowed) return;
  slowed = true;
  const locators = Object.getPrototypeOf(page.locator('html')) as { tap: Locator['tap'] };
  const { tap } = locators;
  locators.tap = function (this: Locator, options) {
    return unhurried(this.page(), () => tap.call(this, options));
  };
}

/** Two taps at nearly one place. They carry their own times, so a busy machine cannot stretch the gap. */
export async function doubleTap(target: Locator, gapMs = 200): Promise<void> {
  const page = target.page();
  await unhurried(page, async () => {
    await target.click({ trial: true });
    const { x, y, width, height } = (await target.boundingBox())!;
    const session = await page.context().newCDPSession(page);
    const start = Date.now();
    for (const second of [0, 1]) {
      const time = start + second * (TOUCH_MS + gapMs);
      await sleep(Math.max(0, time - Date.now()));
      const touchPoints = [{ x: x + width / 2 + second * 4, y: y + height / 2 + second * 3 }];
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints,
        timestamp: time / 1000,
      });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: (time + TOUCH_MS) / 1000,
      });
    }
    await session.detach();
  });
}
