import type { BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { asPhonesSeeIt, type TestBrowser } from '../../../../tests/support/browser.ts';

/** A browser tab with an empty cache and animations on. */
export class Device {
  private constructor(
    readonly page: Page,
    readonly protocol: CDPSession,
  ) {}

  static async open(browser: TestBrowser, kind: BrowserContextOptions): Promise<Device> {
    const page = await browser.open('about:blank', { ...kind, reducedMotion: 'no-preference' });
    return new Device(page, await page.context().newCDPSession(page));
  }

  async visit(url: string): Promise<void> {
    await this.page.goto(asPhonesSeeIt(url), { waitUntil: 'commit' });
  }

  async throttle(rate: number): Promise<void> {
    await this.protocol.send('Emulation.setCPUThrottlingRate', { rate });
  }
}
