import '../components/dialog.ts';
import '../components/form.ts';
import '../components/notice.ts';
import '../components/roll-working.ts';
import './preview/amend-preview.ts';
import type { Draft, HistoryCommand, Preview, RollLine, SystemInfo, Values } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Form } from '../components/form.ts';
import { fetchSystem, messageOf } from '../connection/http.ts';
import { randomId } from '../connection/random-id.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { consoleStyles } from './console.styles.ts';
import { segments } from './controls.ts';
import { faceFields, facesIn } from './log/face-fields.ts';
import { t } from './text.ts';
import { REDO_DOES } from './wording.ts';

const REMEDIES = [
  { id: 'take back' as const, label: t('keeper.amend.take-back') },
  { id: 'correct' as const, label: t('keeper.amend.type-faces') },
];

/**
 * Shows what an undo, redo or rewind would change, and sends exactly that:
 * `<brink-amend-dialog .connection .command=${{ type: 'history.rewind', to }} @close @amended>`.
 * It is open for as long as it is rendered. `amended` fires once the command has landed, just before `close`.
 */
@customElement('brink-amend-dialog')
export class AmendDialog extends LitElement {
  @property({ attribute: false }) connection!: TableConnection;
  @property({ attribute: false, hasChanged: (one, other) => JSON.stringify(one) !== JSON.stringify(other) })
  command!: Draft<HistoryCommand>;
  /** Names the fields that change. The dialog fetches it if it is not given. */
  @property({ attribute: false }) info?: SystemInfo | null;
  /** The roll that `command` takes back. With it, the Keeper can correct its faces instead. */
  @property({ attribute: false }) line?: RollLine;
  @state() private remedy: (typeof REMEDIES)[number]['id'] = 'take back';
  @state() private typed: Values = {};
  @state() private preview: Preview | null = null;
  @state() private fault = '';
  @state() private movedOn = false;
  @state() private sending = false;
  private asking = new AbortController();

  static override styles = [
    consoleStyles,
    css`
      :host {
        display: contents;
        --dialog-width: 34rem;
      }
      .title {
        font-size: var(--text-l);
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** Null while the faces to correct it to are unfinished, or are the ones that fell. */
  private get draft(): Draft<HistoryCommand> | null {
    const { command, line } = this;
    if (this.remedy === 'take back' || !line || command.type !== 'history.undo') return command;
    const faces = facesIn(line, this.typed);
    return faces && faces.join() !== facesIn(line, {})?.join() ? { ...command, faces } : null;
  }

  /** The preview knows. Until it comes, this is the likeliest. */
  private get does(): Preview['does'] {
    const { preview, command } = this;
    if (preview) return preview.does;
    if (command.type === 'history.rewind') return 'rewind';
    if (command.type === 'history.undo') return this.remedy === 'correct' ? 'correct' : 'undo';
    const { redo, redoLifts } = this.connection.view ?? {};
    return redoLifts && command.seq === redo ? REDO_DOES[redoLifts] : 'redo';
  }

  /** "Roll for all" is an action of its own, under the same title as the horror that it rolled for. */
  private get undoesRollsOnly(): boolean {
    const { command, line } = this;
    if (line || command.type !== 'history.undo') return false;
    return this.connection.log.entries.some(({ seq, type }) => seq === command.seq && type === 'prompt.auto');
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('command') || changed.has('remedy') || changed.has('typed')) void this.look();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('preview') && this.preview && !this.line)
      this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.asking.abort();
  }

  private async look(): Promise<void> {
    this.asking.abort();
    const { signal } = (this.asking = new AbortController());
    const { draft } = this;
    this.preview = null;
    this.fault = '';
    if (!draft) return;
    try {
      this.info ??= await fetchSystem(this.connection.view!.system);
      this.preview = await this.connection.call<Preview>('/preview', {
        body: { ...draft, id: randomId() },
        signal,
      });
    } catch (error) {
      if (!signal.aborted) this.fault = messageOf(error);
    }
  }

  private async confirm(): Promise<void> {
    const { draft, preview } = this;
    if (!draft || !preview || this.sending) return;
    this.sending = true;
    const ack = await this.connection.send({ ...draft, expect: preview.seq });
    this.sending = false;
    if (ack.ok) {
      this.dispatchEvent(new Event('amended'));
      this.close();
    } else if (ack.error.code === 'moved_on') {
      this.movedOn = true;
      await this.look();
    } else this.fault = ack.error.message;
  }

  private close(): void {
    this.dispatchEvent(new Event('close'));
  }

  override render(): TemplateResult {
    const verb = t(`keeper.amend.do.${this.does}`);
    return html`<brink-dialog heading=${this.line ? t('keeper.amend.mend') : verb} @close=${this.close}>
      <div class="stack">
        ${this.line ? this.renderRoll(this.line) : nothing}
        ${
          this.movedOn && !this.fault
            ? html`<p class="bad toned" role="alert">${t('keeper.amend.moved-on')}</p>`
            : nothing
        }
        ${this.renderPreview()}
        <div class="row ends pinned">
          <button @click=${this.close}>${t('keeper.common.cancel')}</button>
          <button
            class="primary"
            ?disabled=${!this.preview}
            aria-disabled=${this.sending}
            @click=${this.confirm}
          >
            ${verb}
          </button>
        </div>
      </div>
    </brink-dialog>`;
  }

  private renderRoll(line: RollLine): TemplateResult {
    return html`<p class="eyebrow">${line.name}</p>
      <brink-roll still .line=${line}></brink-roll>
      ${segments(t('keeper.amend.remedy'), REMEDIES, this.remedy, (remedy) => (this.remedy = remedy), 'wide')}
      <brink-form
        ?hidden=${this.remedy !== 'correct'}
        .fields=${faceFields(line, this.typed)}
        @edit=${({ target }: Event) => (this.typed = (target as Form).edits)}
        @submit=${this.confirm}
      ></brink-form>`;
  }

  private renderPreview(): TemplateResult {
    const { preview } = this;
    if (this.fault) return html`<p class="fault" role="alert">${this.fault}</p>`;
    if (!this.draft) return html`<p class="hint">${t('keeper.amend.change-a-face')}</p>`;
    if (!preview) return html`<brink-notice kind="loading">${t('keeper.amend.working')}</brink-notice>`;
    const { does, subject } = preview;
    return html`${subject && !this.line ? html`<p class="display title">${subject}</p>` : nothing}
      ${does === 'undo' || does === 'correct' ? nothing : html`<p>${t(`keeper.amend.about.${does}`)}</p>`}
      ${this.undoesRollsOnly ? html`<p>${t('keeper.amend.rolls-only')}</p>` : nothing}
      <brink-amend-preview
        .preview=${preview}
        .info=${this.info}
        .view=${this.connection.view}
      ></brink-amend-preview>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-amend-dialog': AmendDialog;
  }
}
