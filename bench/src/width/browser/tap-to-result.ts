import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TableKeys } from '@brink/events';
import type { Brink } from '../../../../tests/support/brink.ts';
import { DEVICES, type TestBrowser } from '../../../../tests/support/browser.ts';
import { Device } from './devices.ts';

/** A player reads the prompt first, and by then its entrance has been drawn. */
const READING_MS = 700;

export interface Seated {
  keys: TableKeys;
  seatKey: string;
  character: string;
}

/** Both pages read the one clock of this machine. */
function whenTapped(): { time: Promise<number> } {
  const time = new Promise<number>((resolve) =>
    addEventListener('pointerup', ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), {
      capture: true,
      once: true,
    }),
  );
  return { time };
}

/** A task queued from an animation frame runs once that frame has been laid out and painted. */
function whenDiceLand({ shadowRoot }: Element): { time: Promise<number> } {
  if (shadowRoot!.querySelector('brink-roll')) throw new Error('The dice were there before the tap.');
  const time = new Promise<number>((resolve) =>
    new MutationObserver((_, observer) => {
      if (!shadowRoot!.querySelector('brink-roll')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    }).observe(shadowRoot!, { childList: true, subtree: true }),
  );
  return { time };
}

/** From the finger leaving Roll to the first frame of the table screen that has the dice, in ms. */
export async function timeTaps(
  browser: TestBrowser,
  brink: Brink,
  { keys, seatKey, character }: Seated,
  taps: number,
  slowdown: number,
): Promise<number[]> {
  const keeper = await brink.connect(keys.id, keys.keeperKey);
  const phone = await Device.open(browser, DEVICES.phone);
  const screen = await Device.open(browser, DEVICES.television);
  await phone.visit(`${brink.url}/play/${keys.id}#key=${seatKey}`);
  await screen.visit(`${brink.url}/screen/${keys.id}#key=${keys.screenKey}`);
  await phone.page.locator('brink-mind-card').first().waitFor();
  await screen.page.locator('brink-fitted-card').first().waitFor();
  await Promise.all([phone.throttle(slowdown), screen.throttle(slowdown)]);

  const stage = screen.page.locator('brink-spotlight-stage');
  const roll = phone.page.getByRole('button', { name: 'Roll', exact: true });
  const samples: number[] = [];
  for (let tap = 1; tap <= taps; tap++) {
    const name = `Footstep ${keeper.view.seq}`;
    await keeper.run({ type: 'mind.set', character, mind: { san: 60, lostToday: 0 } });
    const seq = await keeper.run({
      type: 'horror.call',
      targets: [character],
      horror: { name, loss: '1/2' },
    });
    await Promise.all([stage.getByText(name).waitFor(), roll.waitFor()]);
    await sleep(READING_MS);
    const landed = await stage.evaluateHandle(whenDiceLand);
    const tapped = await phone.page.evaluateHandle(whenTapped);
    await roll.tap();
    const end = await landed.evaluate(({ time }) => time);
    samples.push(end - (await tapped.evaluate(({ time }) => time)));

    await keeper.reached(seq + 1);
    const { outcome } = keeper.updates.at(-1)!.lines.find((line) => line.kind === 'roll')!;
    await stage.locator('brink-roll').first().getByText(outcome).waitFor();
    assert.ok(samples.at(-1)! > 0);
  }
  keeper.close();
  await browser.closePages();
  return samples;
}
