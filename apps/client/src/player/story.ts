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
import { t } from './text.ts';
import { isWhisper } from './whispers.ts';

const STEP = 8;

/** What this seat has seen of the table, newest first. */
@customElement('brink-story')
export class Story extends ConnectedElement {
  /** How far back the reader has asked to see, so that news at the top pushes nothing off the bottom. */
  @state() private backTo = Infinity;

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
      .undone summary {
        color: var(--paper-dim);
        font-size: inherit;
      }
      .more {
        width: 100%;
      }
    `,
  ];

  private async showMore(last = Infinity): Promise<void> {
    const { log } = this.connection;
    const earlier = (): LogEntry[] => happeningsOf(log.entries).filter(({ seq }) => seq < last);
    if (earlier().length < STEP && log.hasOlder) await log.loadOlder();
    this.backTo = earlier().slice(0, STEP).at(-1)?.seq ?? last;
  }

  override render(): TemplateResult {
    const { entries, loaded, fault, hasOlder } = this.connection.log;
    if (!loaded && !fault)
      return html`<brink-notice kind="loading">${t('player.story.fetching')}</brink-notice>`;
    return html`${fault ? html`<p class="fault">${fault} <button class="small" @click=${() => this.connection.log.refresh(this.connection.view!.seq)}>${t('player.story.try-again')}</button></p>` : nothing}
    ${guard([entries, this.backTo, hasOlder], () => {
      const happenings = happeningsOf(entries);
      const shown = happenings.filter(({ seq }, index) => index < STEP || seq >= this.backTo);
      return html`<ol>
          ${repeat(
            shown,
            ({ action }) => action,
            (entry) => html`<li>${told(entry)}</li>`,
          )}
        </ol>
        ${hasOlder || happenings.length > shown.length ? html`<button class="quiet more" @click=${() => this.showMore(shown.at(-1)?.seq)}>${t('player.story.earlier')}</button>` : nothing}`;
    })}`;
  }
}

/** A whisper stays folded, for the same reason that it arrives sealed. So does what no longer stands. */
function told(entry: LogEntry): TemplateResult {
  const { title, undone } = entry;
  const folded = undone || isWhisper(entry);
  const lines = html`<brink-log-entry .entry=${entry} ?untitled=${folded}></brink-log-entry>`;
  return folded
    ? html`<details class=${undone ? 'undone' : ''}>
        <summary>${undone ? html`<s>${title}</s> <i>${t('player.story.undone')}</i>` : title}</summary>
        ${lines}
      </details>`
    : lines;
}
