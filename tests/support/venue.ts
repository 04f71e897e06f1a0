import type { CharacterView, Draft, SeatKey, TableKeys } from '@brink/events';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { Brink } from './brink.ts';
import { DEVICES, TestBrowser } from './browser.ts';

export interface Venue {
  brink: Brink;
  browser: TestBrowser;
}

/** A Brink and a Chromium for one test file. Each test's pages close after it, and their errors fail it. */
export function useVenue(): Venue {
  const venue = {} as Venue;
  beforeAll(async () => {
    await Promise.all([
      Brink.start().then((brink) => (venue.brink = brink)),
      TestBrowser.launch().then((browser) => (venue.browser = browser)),
    ]);
  });
  afterEach(() => venue.browser.closePages());
  afterAll(() => Promise.all([venue.browser?.close(), venue.brink?.stop()]));
  return venue;
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const tapFace = (phone: Page, die: string, face: number): Promise<void> =>
  button(phone.getByRole('group', { name: die, exact: true }), `${face}`).tap();

export const connectionIs = (page: Page, status: string): Promise<void> =>
  page.locator('brink-connection-badge').getByText(status).filter({ visible: true }).waitFor();

/** A table with one seat, Maya's, which plays the character `ada` on `phone`. */
export class Sitting {
  phone!: Page;

  private constructor(
    private readonly venue: Venue,
    readonly table: TableKeys,
    readonly seat: SeatKey,
  ) {}

  static async begin(
    venue: Venue,
    system: string,
    sheet: object,
    device: BrowserContextOptions = DEVICES.phone,
  ): Promise<Sitting> {
    const table = await venue.brink.createTable({ system });
    const sitting = new Sitting(venue, table, await venue.brink.join(table, 'Maya'));
    await sitting.keeper({
      type: 'character.add',
      character: 'ada',
      name: 'Ada',
      sheet: { ...sheet },
      seat: sitting.seat.seat,
    });
    sitting.phone = await sitting.openSeat(device);
    return sitting;
  }

  async openSeat(device: BrowserContextOptions): Promise<Page> {
    const { brink, browser } = this.venue;
    const page = await browser.open(`${brink.url}/play/${this.table.id}#key=${this.seat.key}`, device);
    await connectionIs(page, 'Live');
    return page;
  }

  get keeperClient() {
    return this.venue.brink.as(this.table.keeperKey);
  }

  keeper(draft: Draft): Promise<number> {
    return this.keeperClient.run(this.table.id, draft);
  }

  async character(id = 'ada'): Promise<CharacterView> {
    return (await this.keeperClient.state(this.table.id)).characters.find((each) => each.id === id)!;
  }

  /** The answers in the log, oldest first. */
  async answers() {
    return (await this.keeperClient.log(this.table.id)).filter(({ type }) => type === 'prompt.answer');
  }
}
