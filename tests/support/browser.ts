import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findChromium } from '../../scripts/system-programs.mjs';
import { tapAtHumanSpeed } from './fingers.ts';

/** Phones reach Brink over plain http, where browsers withhold features that `localhost` would be given. */
const HOST = 'brink.test';
const PATIENCE_MS = 30_000;

const FLAGS = [
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-pings',
  '--disable-gpu',
];

const touch = { hasTouch: true, isMobile: true };

export const DEVICES = {
  smallPhone: { viewport: { width: 360, height: 640 }, ...touch },
  phone: { viewport: { width: 390, height: 844 }, ...touch },
  tablet: { viewport: { width: 820, height: 1180 }, ...touch },
  laptop: { viewport: { width: 1440, height: 900 } },
  television: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

/** A loopback URL, under the made-up host name. */
export function asPhonesSeeIt(url: string): string {
  return Object.assign(new URL(url), { hostname: HOST }).href;
}

/** One Chromium for a test file. Call `closePages` after each test and `close` at the end. */
export class TestBrowser {
  private faults: string[] = [];

  private constructor(private readonly browser: Browser) {}

  static async launch(): Promise<TestBrowser> {
    const executablePath = findChromium();
    if (!executablePath)
      throw new Error('No Chromium on the PATH. Install it, or set BRINK_CHROMIUM to the program.');
    return new TestBrowser(await chromium.launch({ executablePath, args: FLAGS }));
  }

  /** Opens `url` on a new device, which shares no storage with any other. Motion is reduced unless it says otherwise. */
  async open(url: string, device: BrowserContextOptions = DEVICES.laptop): Promise<Page> {
    const context = await this.browser.newContext({ reducedMotion: 'reduce', ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (fault) => this.faults.push(fault.error().stack ?? fault.error().message));
    await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      reportError(new Error('CSP: ' + event.violatedDirective + ' blocked ' + event.blockedURI + ' in ' + event.sourceFile)))`);
    const page = await context.newPage();
    tapAtHumanSpeed(page);
    await page.goto(asPhonesSeeIt(url));
    return page;
  }

  /** Throws if any page had an uncaught error or broke the content security policy. */
  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    const faults = this.faults.splice(0);
    if (faults.length) throw new Error(`A page failed:\n${faults.join('\n')}`);
  }

  async close(): Promise<void> {
    await this.closePages().finally(() => this.browser.close());
  }
}

/** What axe finds wrong with the page as it stands, a line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  // What the debugger evaluates is outside the page's content security policy; a script tag would not be.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run({ preload: false, resultTypes: ['violations'] }).then((results) => results.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.flat().join(' > ')}: ${failureSummary}`),
  );
}
