import { LIMITS } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { typedIn } from '../../components/input-events.ts';
import { recall, remember } from '../../shell/device.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';

interface Unsaved {
  text: string;
  /** The saved notes when it was typed. */
  over: string;
}

/**
 * The Keeper's notes on the table, or on `character`. They are saved on leaving, and this device keeps them until
 * then, so neither closing a panel nor reloading loses any.
 */
@customElement('brink-notes')
export class Notes extends DeskElement {
  static override styles = consoleStyles;

  @property() character?: string;
  @state() private unsaved: string | null = null;

  private get saved(): string {
    const { notes, characters } = this.view;
    return (this.character ? characters.find(({ id }) => id === this.character)?.notes : notes) ?? '';
  }

  private get place(): string {
    return `notes/${this.connection.table}/${this.character ?? ''}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const kept = recall(this.place);
    if (!kept) return;
    const { text, over } = JSON.parse(kept) as Unsaved;
    const { saved } = this;
    if (text === saved) this.keep(null);
    // What another device has saved since must not be written over unseen.
    else this.keep(over === saved || text.includes(saved) ? text : `${saved}\n\n${text}`);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.save();
  }

  private keep(text: string | null): void {
    this.unsaved = text;
    remember(this.place, text === null ? null : JSON.stringify({ text, over: this.saved } satisfies Unsaved));
  }

  private async save(): Promise<void> {
    const { unsaved: text, character } = this;
    if (text === null) return;
    const waiting = this.connection.pending
      .flatMap((command) =>
        command.type === 'notes.set' && command.character === character ? [command.text] : [],
      )
      .at(-1);
    if (text === waiting) return;
    const needed = waiting !== undefined || text !== this.saved;
    if (needed && !(await this.connection.attempt({ type: 'notes.set', character, text }))) return;
    if (this.unsaved === text) this.unsaved = null;
    // The notes may have been opened again since, and typed in.
    const kept = recall(this.place);
    if (kept && (JSON.parse(kept) as Unsaved).text === text) remember(this.place, null);
  }

  override render(): TemplateResult {
    const changed = this.unsaved !== null && this.unsaved !== this.saved;
    return html`<div class="stack">
      <textarea
        rows="10"
        aria-label=${t('keeper.notes.label')}
        maxlength=${LIMITS.textLength}
        placeholder=${t('keeper.notes.placeholder')}
        .value=${this.unsaved ?? this.saved}
        @input=${(event: Event) => this.keep(typedIn(event))}
        @blur=${this.save}
      ></textarea>
      <div class="row ends">
        <span class="hint grow" role="status"
          >${changed || !this.saved ? nothing : t('keeper.common.saved')}</span
        >
        <button aria-disabled=${!changed} @click=${this.save}>${t('keeper.notes.save')}</button>
      </div>
    </div>`;
  }
}
