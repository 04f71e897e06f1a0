import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { download, messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { segments } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';

const EDITIONS = [
  { id: 'keeper' as const, label: 'Keeper’s edition', detail: 'Everything, secrets included.' },
  { id: 'players' as const, label: 'Players’ edition', detail: 'Only what the whole table saw.' },
];
const FORMATS = { html: 'To print', md: 'Markdown', csv: 'Rolls as CSV' };
const kilobytes = new Intl.NumberFormat('en', { style: 'unit', unit: 'kilobyte', maximumFractionDigits: 0 });

/** The campaign as files: its chronicle to read, and its export to keep. */
@customElement('brink-files-panel')
export class FilesPanel extends DeskElement {
  @state() private edition: (typeof EDITIONS)[number]['id'] = 'keeper';
  @state() private received = 0;

  static override styles = [
    consoleStyles,
    css`
      .row > button {
        flex: 1 1 auto;
      }
    `,
  ];

  private async save(path: string, ending: string): Promise<void> {
    if (this.busy) return;
    const { table, key } = this.connection;
    this.busy = true;
    this.received = 0;
    this.fault = '';
    try {
      await download(
        `/tables/${table}${path}`,
        key,
        this.view.name + ending,
        (bytes) => (this.received = bytes),
      );
    } catch (error) {
      this.fault = `Nothing was saved. ${messageOf(error)}`;
    }
    this.busy = false;
  }

  override render(): TemplateResult {
    const { edition } = this;
    return html`<div class="stack sections">
      <section class="stack" aria-labelledby="chronicle">
        <h3 class="eyebrow" id="chronicle">Chronicle</h3>
        ${segments('Edition', EDITIONS, edition, (id) => (this.edition = id), 'wide')}
        <p class="hint">${EDITIONS.find(({ id }) => id === edition)?.detail}</p>
        <div class="row">
          ${Object.entries(FORMATS).map(([format, label]) =>
            this.renderButton(
              label,
              `/chronicle?format=${format}&edition=${edition}`,
              ` (${edition}).${format}`,
            ),
          )}
        </div>
      </section>
      <section class="stack" aria-labelledby="export">
        <h3 class="eyebrow" id="export">Export</h3>
        <p class="hint">The whole log, secrets included, without keys. Any Brink’s lobby can import it.</p>
        ${this.renderButton('Export the campaign', '/export', '.jsonl')}
      </section>
      ${
        this.busy
          ? html`<label class="field"
              ><span>Downloading: ${kilobytes.format(this.received / 1000)} so far</span><progress></progress
            ></label>`
          : nothing
      }
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderButton(label: string, path: string, ending: string): TemplateResult {
    return html`<button aria-disabled=${this.busy} @click=${() => this.save(path, ending)}>
      ${icon('download')} ${label}
    </button>`;
  }
}
