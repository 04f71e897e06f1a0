import '../components/roll-working.ts';
import type { Line } from '@brink/events';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import { baseStyles } from '../design/styles.ts';

/** One character's own lines, large enough to read at arm's length. */
@customElement('brink-outcome')
export class Outcome extends LitElement {
  @property({ attribute: false }) lines: Line[] = [];
  /** Only this many of the last lines are shown. */
  @property({ type: Number }) most = Infinity;

  static override styles = [
    baseStyles,
    toneStyles,
    css`
      ol {
        --gap: var(--space-2);
        --die: 2.3em;
        line-height: 1.25;
      }
      .note {
        display: flex;
        align-items: baseline;
        gap: var(--space-2);
      }
    `,
  ];

  override render(): TemplateResult {
    const shown = [...this.lines.entries()].slice(-this.most);
    return html`<ol class="stack">
      ${repeat(
        shown,
        ([index]) => index,
        ([, line]) => html`<li>${told(line)}</li>`,
      )}
    </ol>`;
  }
}

function told(line: Line): TemplateResult {
  if (line.kind === 'roll') return html`<brink-roll .line=${line}></brink-roll>`;
  if (line.kind === 'choice') return html`<span class="dim">${line.label}</span> ${line.outcome}`;
  return html`<p class="note ${line.tone}">${toneSign(line.tone)}<span>${line.text}</span></p>`;
}
