import { LIMITS } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { typedIn } from '../../components/input-events.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';

/** The Keeper's notes on the table, or on `character`. They are saved on leaving, so closing a panel loses nothing. */
@customElement('brink-notes')
export class Notes extends DeskElement {
  static override styles = consoleStyles;

  @property() character?: string;
  @state() private unsaved: string | null = null;
  private saving: string | null = null;

  private get saved(): string {
    const { notes, characters } = this.view;
    return (this.character ? characters.find(({ id }) => id === this.character)?.notes : notes) ?? '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.save();
  }

  private async save(): Promise<void> {
    const text = this.unsaved;
    if (text === null || text === this.saved || text === this.saving) return;
    this.saving = text;
    const landed = await this.connection.attempt({ type: 'notes.set', character: this.character, text });
    this.saving = null;
    if (landed && this.unsaved === text) this.unsaved = null;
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
        @input=${(event: Event) => (this.unsaved = typedIn(event))}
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
