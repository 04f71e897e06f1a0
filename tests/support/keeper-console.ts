import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { axeViolations, type TestBrowser } from './browser.ts';
import type { StagedTable } from './staged-table.ts';

export const PATIENTLY = { timeout: 20_000, interval: 20 };

type Name = string | RegExp;

/** The Keeper's console, worked as a Keeper would: by what its buttons and fields are called. */
export class KeeperConsole {
  private constructor(readonly page: Page) {}

  static async open(browser: TestBrowser, table: StagedTable, device?: BrowserContextOptions) {
    const keeper = new KeeperConsole(await browser.open(table.link('keeper', table.keys.keeperKey), device));
    await keeper.button('Menu').waitFor();
    return keeper;
  }

  /** The dialog on top. Its content is slotted, so it is not inside the element with the dialog's role. */
  get dialog(): Locator {
    return this.page.locator('brink-dialog').last();
  }

  get log(): Locator {
    return this.page.locator('brink-keeper-log');
  }

  tile(name: string): Locator {
    return this.page.locator('brink-character-tile', { has: this.button(`Open ${name}`) });
  }

  button(name: Name, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** Taps each in turn, behind no dialog. */
  async tap(...names: Name[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Taps each in turn, in whichever dialog is then on top. */
  async choose(...names: Name[]): Promise<void> {
    for (const name of names) await this.button(name, this.dialog).click();
  }

  field(label: string): Locator {
    return this.dialog.getByLabel(label, { exact: true });
  }

  /** Waits for a dialog that closes by itself. */
  closed(): Promise<void> {
    return this.dialog.waitFor({ state: 'detached' });
  }

  async close(): Promise<void> {
    await this.choose('Close');
    await this.closed();
  }

  async type(line: string): Promise<void> {
    await this.page.getByRole('textbox', { name: 'Horror' }).first().fill(line);
  }

  async call(line: string): Promise<void> {
    await this.type(line);
    await this.page.keyboard.press('Enter');
  }

  /** Enters real dice for the roll called `label`, and leaves the prompt's dialog. `afterAce` is the second throw. */
  async roll(name: string, label: string, faces: number | number[], afterAce?: number): Promise<void> {
    const owed = this.button(`${name} owes: ${label}`);
    await owed.click();
    await this.choose('Use real dice');
    await this.enter([faces].flat());
    if (afterAce) {
      await this.dialog.getByText('An ace!').waitFor();
      await this.enter([afterAce]);
    }
    await owed.waitFor({ state: 'detached' });
    await this.page.keyboard.press('Escape');
    await this.closed();
  }

  async enter(faces: number[]): Promise<void> {
    for (const [index, face] of faces.entries()) {
      const die = this.dialog.locator('brink-real-dice fieldset').nth(index);
      const keypad = die.getByRole('textbox');
      await die.waitFor();
      if (await keypad.count()) {
        await keypad.fill(String(face));
        await this.button('Enter', die).click();
      } else await this.button(String(face), die).click();
    }
  }

  async decline(name: string, label: string): Promise<void> {
    await this.button(`${name} owes: ${label}`).waitFor();
    await this.tap(`Decline for ${name}`);
  }

  async expectAccessible(): Promise<void> {
    expect(await axeViolations(this.page)).toEqual([]);
  }
}

/** The visible text of `place`, shadow roots included, with runs of white space as one space. */
function textOf(place: Locator): Promise<string> {
  return place.evaluate((root) => {
    const pending: Node[] = [root];
    let text = '';
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node instanceof Text) text += node.data;
      if (!(node instanceof HTMLElement) || node.hidden) continue;
      const children =
        node instanceof HTMLSlotElement ? node.assignedNodes() : (node.shadowRoot ?? node).childNodes;
      pending.push(new Text(' '), ...[...children].reverse());
    }
    return text.replace(/\s+/g, ' ').trim();
  });
}

/** `await reading(tile).toContain('SAN 55')` waits until it is so. */
export const reading = (place: Locator) => expect.poll(() => textOf(place), PATIENTLY);
