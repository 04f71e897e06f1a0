import '../components/form.ts';
import '../components/notice.ts';
import type { CharacterView, Field, Sheets, SystemInfo } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { FormEvent } from '../components/form.ts';
import { ConnectedElement } from '../connection/connected-element.ts';
import { fetchSystem, messageOf } from '../connection/http.ts';
import { randomId } from '../connection/random-id.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import type { PartyChosen } from '../party-import/party-import.ts';
import { factsOf } from './sheet-facts.ts';
import { t } from './text.ts';

/** Its key is one that no system's sheet would use. */
const NAME_KEY = 'character-name';

const FACTS_SHOWN = 3;

const isFree = ({ seat, retired, card }: CharacterView): boolean =>
  !seat && !retired && !card.out && !card.minor;

/** Gives this seat a character: a ready one, or one typed in or imported. */
@customElement('brink-character-chooser')
export class CharacterChooser extends ConnectedElement {
  @state() private way: 'claim' | 'make' | 'import' = 'claim';
  @state() private system: SystemInfo | null = null;
  @state() private fault = '';

  static override styles = [
    sharedStyles,
    css`
      .ready {
        --gap: var(--space-2);
      }
      .ready button {
        justify-content: space-between;
        width: 100%;
        padding-block: var(--space-3);
        background: var(--ink-raised);
        text-align: start;
      }
      .ready span span {
        display: block;
      }
      .display {
        font-size: 1.5rem;
      }
      .ready .icon {
        color: var(--brass);
      }
      .ways button {
        flex: 1 1 auto;
        padding-inline: var(--space-2);
      }
      .back {
        justify-self: start;
      }
    `,
  ];

  private get busy(): boolean {
    return this.connection.pending.some(({ type }) => type === 'character.claim' || type === 'character.add');
  }

  protected override firstUpdated(): void {
    this.loadSystem().catch((error: unknown) => (this.fault = messageOf(error)));
  }

  private async loadSystem(): Promise<void> {
    this.system ??= await fetchSystem(this.connection.view!.system);
  }

  private claim({ id }: CharacterView): void {
    if (!this.busy) void this.connection.attempt({ type: 'character.claim', character: id });
  }

  private async go(way: 'claim' | 'make' | 'import'): Promise<void> {
    try {
      await this.loadSystem();
      if (way === 'import') await import('../party-import/party-import.ts');
      this.way = way;
      this.fault = '';
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>('brink-form, button')?.focus();
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  private async add(characters: Sheets['characters']): Promise<void> {
    if (this.busy) return;
    const acks = await Promise.all(
      characters.map(({ name, sheet }) =>
        this.connection.send({ type: 'character.add', character: randomId(), name, sheet }),
      ),
    );
    this.fault = acks.find((ack) => !ack.ok)?.error.message ?? '';
  }

  override render(): TemplateResult {
    const { system, way } = this;
    if (way === 'claim' || !system) return this.renderReady();
    return html`<div class="stack">
      ${way === 'make' ? this.renderSheet(system) : this.renderImport(system)}
      <button class="quiet back" @click=${() => this.go('claim')}>${icon('back')} ${t('player.back')}</button>
    </div>`;
  }

  private renderSheet({ sheet }: SystemInfo): TemplateResult {
    const nameField: Field = { key: NAME_KEY, kind: 'text', label: t('player.chooser.name'), required: true };
    const submit = ({ detail: { [NAME_KEY]: name, ...values } }: FormEvent): unknown =>
      this.add([{ name: String(name), sheet: values }]);
    return html`<brink-form
      .fields=${[nameField, ...sheet]}
      submit-label=${t('player.chooser.join')}
      .busy=${this.busy}
      .fault=${this.fault}
      @submit=${submit}
    ></brink-form>`;
  }

  private renderImport(system: SystemInfo): TemplateResult {
    return html`<brink-party-import
        .table=${this.connection.table}
        .tableKey=${this.connection.key}
        .system=${system}
        @party-chosen=${({ detail }: PartyChosen) => this.add(detail.characters)}
      ></brink-party-import>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}`;
  }

  private renderReady(): TemplateResult {
    const free = this.connection.view?.characters.filter(isFree) ?? [];
    return html`<div class="stack">
      ${
        free.length
          ? html`<ul class="stack ready">
              ${free.map((character) => html`<li>${this.renderFree(character)}</li>`)}
            </ul>`
          : html`<p class="dim">${t('player.chooser.none-free')}</p>`
      }
      <div class="row ways">
        <button @click=${() => this.go('make')}>${icon('edit')} ${t('player.chooser.make')}</button>
        <button @click=${() => this.go('import')}>${icon('upload')} ${t('player.chooser.import')}</button>
      </div>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderFree(character: CharacterView): TemplateResult {
    const facts = factsOf(this.system?.sheet ?? [], character.sheet)
      .filter(({ field }) => field.kind === 'die' || field.kind === 'integer')
      .filter(({ field, text }) => field.required || text !== '0')
      .map(({ field, text }) => t('player.chooser.trait', { label: field.label, value: text }));
    return html`<button aria-disabled=${this.busy} @click=${() => this.claim(character)}>
      <span
        ><span class="display">${character.name}</span
        ><span class="hint">${facts.slice(0, FACTS_SHOWN).join(' · ') || character.card.word}</span></span
      >${icon('forward')}
    </button>`;
  }
}
