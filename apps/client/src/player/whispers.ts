import type { LogEntry } from '@brink/events';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { recall, remember } from '../shell/device.ts';
import { t } from './text.ts';

export const isWhisper = ({ type }: LogEntry): boolean => type === 'whisper.send';

/** Unread whispers. They arrive sealed, since the phone may be lying face up on the table. */
@customElement('brink-whispers')
export class Whispers extends ConnectedElement {
  @state() private opened = 0;
  @state() private putAway = 0;

  static override styles = [
    sharedStyles,
    css`
      :host(:not([unread])) {
        display: none;
      }
      .sealed,
      .letter {
        width: 100%;

        border-color: var(--secret);
      }
      .sealed {
        min-height: 3.5rem;
        color: var(--secret);
      }
      .eyebrow {
        color: var(--secret);
      }
      blockquote {
        margin: 0;
        font-size: var(--text-l);
        font-style: italic;
        overflow-wrap: anywhere;
        white-space: pre-wrap;
      }
    `,
  ];

  private get unread(): LogEntry[] {
    const readUpTo = Math.max(this.putAway, Number(recall(`whispers-read/${this.connection.table}`)));
    return this.connection.log.entries.filter((entry) => entry.seq > readUpTo && isWhisper(entry));
  }

  private async open(seq: number): Promise<void> {
    this.opened = seq;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.letter')?.focus();
  }

  private close(seq: number): void {
    this.putAway = seq;
    remember(`whispers-read/${this.connection.table}`, String(seq));
  }

  protected override updated(): void {
    this.toggleAttribute('unread', this.unread.length > 0);
  }

  override render(): unknown {
    const { unread } = this;
    const [first] = unread;
    if (!first) return nothing;
    if (this.opened !== first.seq)
      return html`<button class="sealed" @click=${() => this.open(first.seq)}>
        ${icon('whisper')} ${t('player.whispers.sealed', { count: unread.length })}
      </button>`;
    return html`<div class="letter panel stack" tabindex="-1">
      <p class="eyebrow">${t('player.whispers.private')}</p>
      <blockquote>${first.text}</blockquote>
      <button @click=${() => this.close(first.seq)}>${t('player.whispers.put-away')}</button>
    </div>`;
  }
}
