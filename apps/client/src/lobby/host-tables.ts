import '../components/dialog.ts';
import '../components/notice.ts';
import './new-table.ts';
import './table-upkeep.ts';
import type { SystemInfo, TableKeys, TableSummary } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { toast } from '../components/toast.ts';
import { call, messageOf } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keyFor, keyIsRefused } from '../shell/keys.ts';
import { language } from '../shell/language.ts';
import { uploadCampaign } from './campaign-upload.ts';
import { openConsole } from './open-console.ts';
import { tableListStyles } from './table-list.styles.ts';
import type { HostLinks } from './table-upkeep.ts';
import { t } from './text.ts';

const lastPlayed = new Intl.DateTimeFormat(language.locale, { dateStyle: 'medium', timeStyle: 'short' });

/** The host's tables and the ways to add one. Fires `changed` when the list must be read again. */
@customElement('brink-host-tables')
export class HostTables extends LitElement {
  @property() hostKey = '';
  @property({ attribute: false }) tables: TableSummary[] = [];
  @property({ attribute: false }) systems: SystemInfo[] = [];
  @state() private creating = false;
  @state() private tending: TableSummary | null = null;
  @state() private importing: { name: string; sent: number } | null = null;
  @state() private importFault = '';
  @state() private busy = false;
  @query('input[type=file]') private filePicker!: HTMLInputElement;

  static override styles = [
    sharedStyles,
    tableListStyles,
    css`
      .all {
        --gap: var(--space-6);
      }
      .start {
        justify-content: center;
      }
      .start button {
        flex: 0 1 14rem;
        min-height: 3.25rem;
      }
      .demos {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
        gap: var(--space-2);
      }
      .demos button {
        flex-direction: column;
        gap: var(--space-1);
        padding: var(--space-4) var(--space-2);
        border-color: var(--line);
        background: var(--ink-raised);
      }
      .demos .display {
        font-size: 1.25rem;
      }
      .demos button:hover {
        border-color: var(--brass);
      }
      brink-dialog {
        --dialog-width: 38rem;
      }
    `,
  ];

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await work().catch((error: unknown) => toast(messageOf(error), { tone: 'dire' }));
    this.busy = false;
  }

  private async openDemo({ id }: SystemInfo): Promise<void> {
    openConsole(await call<TableKeys>('/tables/demo', { key: this.hostKey, body: { system: id } }));
  }

  private async open(table: TableSummary): Promise<void> {
    const keeperKey = table.damaged ? null : await this.keeperKeyOf(table.id);
    if (keeperKey) openConsole({ id: table.id, keeperKey });
    else this.tending = table;
  }

  private async keeperKeyOf(id: string): Promise<string | null> {
    const { keeperKey } = await call<HostLinks>(`/tables/${id}/links`, { key: this.hostKey });
    const held = keyFor('keeper', id);
    return keeperKey ?? (held && !(await keyIsRefused('keeper', id, held)) ? held : null);
  }

  private async import(): Promise<void> {
    const [file] = this.filePicker.files ?? [];
    if (!file) return;
    this.filePicker.value = '';
    this.importFault = '';
    this.importing = { name: file.name, sent: 0 };
    try {
      openConsole(
        await uploadCampaign(file, this.hostKey, (sent) => (this.importing = { name: file.name, sent })),
      );
    } catch (error) {
      this.importFault = t('lobby.import.failed', { file: file.name, reason: messageOf(error) });
    }
    this.importing = null;
  }

  private tended(): void {
    this.tending = null;
    this.dispatchEvent(new Event('changed'));
  }

  override render(): TemplateResult {
    const newestFirst = this.tables.toSorted((one, other) => other.time - one.time);
    const playing = newestFirst.filter(({ archived }) => !archived);
    const archived = newestFirst.filter((table) => table.archived);
    return html`<div class="stack all">
        ${this.renderStart()}
        <section>
          <h2 class="eyebrow ruled">${t('lobby.tables.heading')}</h2>
          ${playing.length ? this.renderList(playing) : html`<brink-notice>${t('lobby.tables.none')}</brink-notice>`}
          ${
            archived.length
              ? html`<details>
                  <summary>${t('lobby.tables.archived', { count: archived.length })}</summary>
                  ${this.renderList(archived)}
                </details>`
              : nothing
          }
        </section>
        <section class="stack">
          <h2 class="eyebrow ruled">${t('lobby.demos.heading')}</h2>
          <div class="demos">
            ${this.systems.map(
              (system) =>
                html`<button data-demo=${system.id} @click=${() => this.attempt(() => this.openDemo(system))}>
                  <span class="display">${system.name}</span
                  ><span class="hint" ?hidden=${system.namedForGame}>${system.game}</span>
                </button>`,
            )}
          </div>
        </section>
      </div>
      ${this.renderDialog()}`;
  }

  private renderStart(): TemplateResult {
    const { importing } = this;
    return html`<div class="stack">
      <div class="row start">
        <button class="primary" @click=${() => (this.creating = true)}>
          ${icon('plus')} ${t('lobby.new.open')}
        </button>
        <button ?disabled=${Boolean(importing)} @click=${() => this.filePicker.click()}>
          ${icon('upload')} ${t('lobby.import.open')}
        </button>
        <input type="file" hidden @change=${this.import} />
      </div>
      ${
        importing
          ? html`<label class="field" role="status">
              <span
                >${t(importing.sent < 1 ? 'lobby.import.sending' : 'lobby.import.storing', { file: importing.name })}</span
              >
              <progress value=${importing.sent < 1 ? importing.sent : nothing}></progress>
            </label>`
          : nothing
      }
      ${this.importFault ? html`<p class="fault panel" role="alert">${this.importFault}</p>` : nothing}
    </div>`;
  }

  private renderList(tables: TableSummary[]): TemplateResult {
    return html`<ul class="tables">
      ${tables.map(
        (table) =>
          html`<li>
            <button class="table" @click=${() => this.attempt(() => this.open(table))}>
              <span><span class="display">${table.name}</span>${this.renderFacts(table)}</span
              >${icon('forward')}
            </button>
            <button
              class="quiet"
              aria-label=${t('lobby.tables.upkeep-of', { name: table.name })}
              title=${t('lobby.tables.upkeep')}
              @click=${() => (this.tending = table)}
            >
              ${icon('settings')}
            </button>
          </li>`,
      )}
    </ul>`;
  }

  private renderFacts({ system, characters, time, damaged }: TableSummary): TemplateResult {
    if (damaged) return html`<span class="fault">${t('lobby.tables.damaged')}</span>`;
    const name = this.systems.find(({ id }) => id === system)?.name ?? system;
    return html`<span class="hint"
      >${name} · ${t('lobby.tables.characters', { count: characters })} ·
      ${language.respell(lastPlayed.format(time))}</span
    >`;
  }

  private renderDialog(): unknown {
    if (this.creating)
      return html`<brink-dialog heading=${t('lobby.new.heading')} @close=${() => (this.creating = false)}>
        <brink-new-table autofocus .hostKey=${this.hostKey} .systems=${this.systems}></brink-new-table>
      </brink-dialog>`;
    if (!this.tending) return nothing;
    return html`<brink-dialog .heading=${this.tending.name} @close=${() => (this.tending = null)}>
      <brink-table-upkeep
        .hostKey=${this.hostKey}
        .table=${this.tending}
        @done=${this.tended}
      ></brink-table-upkeep>
    </brink-dialog>`;
  }
}
