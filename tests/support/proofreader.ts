import { hasStrayWords } from '@brink/rules/testing';
import { PSEUDO } from '@brink/rules/words';
import type { Locator, Page, Request } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENTLY } from './keeper-console.ts';

/** Runs in the page: all that a person could read or hear there, shown at present or not, each with its element. */
function wordsOnPage(): [place: string, words: string][] {
  const attributes = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
  const found: [string, string][] = [['title', document.title]];
  const sheets = new Set(document.adoptedStyleSheets);
  const visit = (node: Node, host: string): void => {
    if (node instanceof Text) found.push([host, node.data.trim()]);
    if (!(node instanceof Element) || node.matches('script, style, noscript, kbd')) return;
    for (const name of attributes) found.push([`${host} [${name}]`, node.getAttribute(name) ?? '']);
    if (node.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])'))
      found.push([`${host} [value]`, (node as HTMLInputElement).value]);
    for (const sheet of node.shadowRoot?.adoptedStyleSheets ?? []) sheets.add(sheet);
    for (const child of node.shadowRoot?.childNodes ?? []) visit(child, node.localName);
    for (const child of node.childNodes) visit(child, host);
  };
  visit(document.body, 'body');
  // Rules never change, and are slow to read.
  const known = ((window as { sheetsRead?: Set<CSSStyleSheet> }).sheetsRead ??= new Set());
  for (const sheet of sheets) {
    if (known.has(sheet)) continue;
    known.add(sheet);
    for (const { cssText } of sheet.cssRules)
      for (const [, words] of cssText.matchAll(/\scontent: "([^"]*)"/g)) found.push(['content', words!]);
  }
  return found.filter(([, words]) => /[a-z]/i.test(words));
}

const NOT_WORDS = /Brink|^http:\S+$/g;

/** Works a page that is in the pseudo-language by its English, and notes each word that no catalogue gave it. */
export class Proofreader {
  private readonly requests = new Set<Request>();

  constructor(
    readonly page: Page,
    private readonly stray: Set<string>,
  ) {
    page.on('request', (request) => this.requests.add(request));
    page.on('requestfinished', (request) => this.requests.delete(request));
    page.on('requestfailed', (request) => this.requests.delete(request));
  }

  /** The dialog on top. */
  get dialog(): Locator {
    return this.page.locator('brink-dialog').last();
  }

  /** Reads the page once `awaited` is there, and what it asked the server for has come. */
  async read(awaited?: string | Locator): Promise<void> {
    const { page } = this;
    if (awaited)
      await (typeof awaited === 'string' ? page.locator(awaited) : awaited)
        .first()
        .waitFor({ state: 'attached' });
    await expect.poll(() => this.requests.size, PATIENTLY).toBe(0);
    for (const [place, words] of await page.evaluate(wordsOnPage))
      if (hasStrayWords(words.replace(NOT_WORDS, ''))) this.stray.add(`${place}: ${words}`);
  }

  /** The first button whose name has these words in it. */
  button(english: string, within: Page | Locator = this.page): Locator {
    const words = JSON.stringify(PSEUDO.respell(english));
    // Several times faster than finding it by role.
    return within.locator(`button[aria-label*=${words}], button:has-text(${words})`).first();
  }

  text(english: string): Locator {
    return this.page.getByText(PSEUDO.respell(english));
  }

  /** Presses a button behind no dialog, and reads what comes of it. */
  async tap(button: string | Locator, awaited?: string | Locator): Promise<void> {
    await (typeof button === 'string' ? this.button(button) : button).dispatchEvent('click');
    await this.read(awaited);
  }

  /** As `tap`, in the dialog on top. */
  choose(english: string, awaited?: string | Locator): Promise<void> {
    return this.tap(this.button(english, this.dialog), awaited);
  }

  /** Reads each tab of the dialog on top. */
  async leafThrough(): Promise<void> {
    const tabs = this.dialog.locator('.segments').first().locator('button');
    for (const tab of await tabs.all()) await this.tap(tab);
  }

  async close(): Promise<void> {
    const dialogs = this.page.locator('brink-dialog');
    const open = await dialogs.count();
    await this.dialog.locator('dialog > .top > button').dispatchEvent('click');
    await dialogs.nth(open - 1).waitFor({ state: 'detached' });
  }
}
