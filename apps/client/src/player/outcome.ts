import '../components/roll-working.ts';
import type { Line } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import { sharedStyles } from '../design/styles.ts';
import { t } from './text.ts';

const MOST_IN_GIST = 6;
const MOST_CHOICES = 3;

/** The last roll and what was said or chosen, large enough to read at arm's length. A tap shows every step. */
@customElement('brink-outcome')
export class Outcome extends LitElement {
  /** One character's own. */
  @property({ attribute: false }) lines: Line[] = [];
  /** More is to come, so only the last roll and what followed it matter. */
  @property({ type: Boolean }) midway = false;
  @state() private whole = false;

  static override styles = [
    sharedStyles,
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
        font-size: 1.1em;
      }
      button.quiet {
        margin-bottom: calc(-1 * var(--space-3));
        padding-inline: 0;
        color: var(--brass);
        font-size: var(--text-s);
      }
    `,
  ];

  override render(): TemplateResult {
    const all = [...this.lines.entries()];
    const lastRoll = this.lines.findLastIndex(({ kind }) => kind === 'roll');
    const news = all.filter(([index]) => !this.midway || index >= lastRoll);
    // Choices are counted apart, so that they never crowd out what came of them.
    const kept = [
      ...news.filter(([index, { kind }]) => index === lastRoll || kind === 'note').slice(-MOST_IN_GIST),
      ...news.filter(([, { kind }]) => kind === 'choice').slice(-MOST_CHOICES),
    ];
    const gist = all.filter((each) => kept.includes(each));
    return html`<ol class="stack">
        ${repeat(
          this.whole ? all : gist,
          ([index]) => index,
          ([index, line]) => html`<li>${told(line, index === lastRoll)}</li>`,
        )}
      </ol>
      ${
        this.midway || gist.length === all.length
          ? nothing
          : html`<button class="quiet" aria-expanded=${this.whole} @click=${() => (this.whole = !this.whole)}>
              ${this.whole ? t('player.outcome.less') : t('player.outcome.whole')}
            </button>`
      }`;
  }
}

function told(line: Line, tumbles: boolean): TemplateResult {
  if (line.kind === 'roll') return html`<brink-roll .line=${line} ?still=${!tumbles}></brink-roll>`;
  if (line.kind === 'choice') return html`<span class="dim">${line.label}</span> · ${line.outcome}`;
  return html`<p class="note ${line.tone}">${toneSign(line.tone)}<span>${line.text}</span></p>`;
}
