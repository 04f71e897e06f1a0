import '../components/log-lines.ts';
import '../components/notice.ts';
import type { LogEntry } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import { sharedStyles } from '../design/styles.ts';
import { happeningsOf } from './happenings.ts';
import { isWhisper } from './whispers.ts';

const STEP = 8;

/** What this seat has seen of the table, newest first. */
@customElement('brink-story')
export class Story extends ConnectedElement {
  @state() private shown = STEP;

  static override styles = [
    sharedStyles,
    css`
      li {
        padding-block: var(--space-3);
        border-bottom: 1px solid var(--line);
        font-size: var(--text-s);
      }
      summary {
        padding-block: 0;
        color: var(--secret);
        font-size: var(--text-m);
      }
      .more {
        width: 100%;
      }
    `,
  ];

  private showMore(available: number): void {
    this.shown += STEP;
    if (this.shown > available && this.connection.log.hasOlder) void this.connection.log.loadOlder();
  }

  override render(): TemplateResult {
    const { entries, loaded, fault, hasOlder } = this.connection.log;
    if (!loaded && !fault) return html`<brink-notice kind="loading">Fetching the story…</brink-notice>`;
    return html`${fault ? html`<p class="fault">${fault}</p>` : nothing}
    ${guard([entries, this.shown, hasOlder], () => {
      const happenings = happeningsOf(entries);
      return html`<ol>
          ${repeat(
            happenings.slice(0, this.shown),
            ({ action }) => action,
            (entry) => html`<li>${told(entry)}</li>`,
          )}
        </ol>
        ${hasOlder || happenings.length > this.shown ? html`<button class="quiet more" @click=${() => this.showMore(happenings.length)}>Earlier</button>` : nothing}`;
    })}`;
  }
}

/** A whisper stays folded, for the same reason that it arrives sealed. */
function told(entry: LogEntry): TemplateResult {
  const whisper = isWhisper(entry);
  const lines = html`<brink-log-entry .entry=${entry} ?untitled=${whisper}></brink-log-entry>`;
  return whisper
    ? html`<details>
        <summary>${entry.title}</summary>
        ${lines}
      </details>`
    : lines;
}
