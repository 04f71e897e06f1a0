import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { download, messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { segments, tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';

const EDITIONS = [
  {
    id: 'keeper' as const,
    label: t('keeper.files.edition.keeper'),
    detail: t('keeper.files.edition.keeper-detail'),
  },
  {
    id: 'players' as const,
    label: t('keeper.files.edition.players'),
    detail: t('keeper.files.edition.players-detail'),
  },
];
const FORMATS = {
  html: t('keeper.files.format.html'),
  md: t('keeper.files.format.md'),
  csv: t('keeper.files.format.csv'),
};

/** The campaign as files: its chronicle to read, and its export to keep. */
@customElement('brink-files-panel')
export class FilesPanel extends DeskElement {
  @state() private edition: (typeof EDITIONS)[number]['id'] = 'keeper';
  @state() private struck = false;
  @state() private received = 0;

  static override styles = [
    consoleStyles,
    css`
      .row > button {
        flex: 1 1 auto;
      }
    `,
  ];

  private async save(path: string, file: string): Promise<void> {
    if (this.busy) return;
    const { table, key } = this.connection;
    this.busy = true;
    this.received = 0;
    this.fault = '';
    try {
      await download(`/tables/${table}${path}`, key, file, (bytes) => (this.received = bytes));
    } catch (error) {
      this.fault = t('keeper.files.failed', { reason: messageOf(error) });
    }
    this.busy = false;
  }

  override render(): TemplateResult {
    const { edition } = this;
    const { name } = this.view;
    const struck = this.struck && edition === 'keeper';
    const chronicle = t(`keeper.files.name.${struck ? 'struck' : edition}`, { table: name });
    return html`<div class="stack sections">
      <section class="stack" aria-labelledby="chronicle">
        <h3 class="eyebrow" id="chronicle">${t('keeper.files.chronicle')}</h3>
        ${segments(t('keeper.files.edition'), EDITIONS, edition, (id) => (this.edition = id), 'wide')}
        <p class="hint">${EDITIONS.find(({ id }) => id === edition)?.detail}</p>
        ${edition === 'keeper' ? tick(t('keeper.files.struck'), struck, (on) => (this.struck = on)) : nothing}
        <div class="row">
          ${Object.entries(FORMATS).map(([format, label]) =>
            this.renderButton(
              label,
              `/chronicle?format=${format}&edition=${edition}${struck ? '&struck=true' : ''}`,
              `${chronicle}.${format}`,
            ),
          )}
        </div>
      </section>
      <section class="stack" aria-labelledby="export">
        <h3 class="eyebrow" id="export">${t('keeper.files.export')}</h3>
        <p class="hint">${t('keeper.files.export-hint')}</p>
        ${this.renderButton(t('keeper.files.export-campaign'), '/export', `${name}.jsonl`)}
      </section>
      ${
        this.busy
          ? html`<label class="field"
              ><span>${t('keeper.files.progress', { kilobytes: this.received / 1000 })}</span
              ><progress></progress
            ></label>`
          : nothing
      }
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderButton(label: string, path: string, file: string): TemplateResult {
    return html`<button aria-disabled=${this.busy} @click=${() => this.save(path, file)}>
      ${icon('download')} ${label}
    </button>`;
  }
}
