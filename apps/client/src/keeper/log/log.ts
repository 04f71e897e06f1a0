import '../../components/notice.ts';
import './logged-action.ts';
import type { LogEntry } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { actionsIn } from './actions.ts';
import type { LoggedAction } from './logged-action.ts';

/** Play has moved on from whatever the Keeper was looking up. */
const MOVES_ON = new Set<LogEntry['type']>(['horror.call', 'secret.reveal', 'party.downtime']);

/** What has happened, newest first. */
@customElement('brink-keeper-log')
export class KeeperLog extends DeskElement {
  static override styles = consoleStyles;

  private newest = 0;

  protected override updated(): void {
    const told = actionsIn(this.connection.log.entries)[0]?.told;
    if (!told || told.seq === this.newest) return;
    if (this.newest && MOVES_ON.has(told.type)) void this.showNewest();
    this.newest = told.seq;
  }

  private async showNewest(): Promise<void> {
    const row = this.renderRoot.querySelector<LoggedAction>('brink-logged-action');
    await row?.updateComplete;
    row?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const { log } = this.connection;
    const { entries, loaded, hasOlder, fault } = log;
    return html`<div class="stack">
      ${
        fault
          ? html`<brink-notice kind="error">
              ${fault}
              <button slot="action" @click=${() => log.refresh(this.view.seq)}>
                ${t('keeper.common.try-again')}
              </button>
            </brink-notice>`
          : nothing
      }
      ${loaded || fault ? nothing : html`<brink-notice kind="loading">${t('keeper.log.reading')}</brink-notice>`}
      <div>${guard([entries], () => this.renderActions(entries))}</div>
      ${hasOlder ? html`<button @click=${() => log.loadOlder()}>${t('keeper.log.earlier')}</button>` : nothing}
    </div>`;
  }

  private renderActions(entries: LogEntry[]): unknown {
    return repeat(
      actionsIn(entries),
      ({ told }) => told.seq,
      (action) =>
        html`<brink-logged-action .desk=${this.connection} .action=${action}></brink-logged-action>`,
    );
  }
}
