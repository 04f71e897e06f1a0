import { html, type TemplateResult } from 'lit';

/** Draws a message's `<b>` tag: `t.rich(key, { b: bold })`. */
export const bold = (words: unknown): TemplateResult => html`<b>${words}</b>`;
