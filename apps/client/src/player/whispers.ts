import type { LogEntry, SearchPage } from '@brink/events';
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
  /** Those in the recent log, and those from before it, oldest first. */
  @state() private known: LogEntry[] = [];
  private searchedAfterRead = 0;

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

  private get readUpTo(): number {
    return Math.max(this.putAway, Number(recall(`whispers-read/${this.connection.table}`)));
  }

  private get unread(): LogEntry[] {
    const { readUpTo } = this;
    return this.known.filter(({ seq }) => seq > readUpTo);
  }

  protected override willUpdate(): void {
    const { entries, hasOlder, reads } = this.connection.log;
    const edge = hasOlder ? (entries[0]?.seq ?? 0) : 0;
    this.known = [...this.known.filter(({ seq }) => seq < edge), ...entries.filter(isWhisper)];
    if (reads === this.searchedAfterRead) return;
    this.searchedAfterRead = reads;
    // After a failure the next render tries again.
    if (edge > this.readUpTo + 1) this.searchBefore(edge, reads).catch(() => (this.searchedAfterRead = 0));
  }

  private async searchBefore(edge: number, reads: number): Promise<void> {
    const found: LogEntry[] = [];
    for (let after: number | null = this.readUpTo; after !== null && after < edge;) {
      const page: SearchPage = await this.connection.call(`/search?type=whisper.send&after=${after}`);
      found.push(...page.entries.filter(({ seq }) => seq < edge));
      after = page.next;
    }
    if (reads !== this.searchedAfterRead) return;
    this.known = [...found, ...this.known.filter(({ seq }) => seq >= edge)];
    // So that a long campaign is searched once, and not at each return.
    if (!found.length) this.close(Math.max(this.readUpTo, edge - 1));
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
