import './dialog.ts';
import './form.ts';
import type { CharacterView, Draft, Offer, Values, Visibility } from '@brink/events';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import { sharedStyles } from '../design/styles.ts';
import type { FormEvent } from './form.ts';
import { t } from './text.ts';

/** A request that the network swallowed must not hold up the next. */
const PATIENCE_MS = 8000;

/** What a character can do now: `<brink-actions .connection .character=${characterView} show="urgent|rest|all">`. */
@customElement('brink-actions')
export class CharacterActions extends ConnectedElement {
  @property({ attribute: false }) character!: CharacterView;
  @property() show: 'urgent' | 'rest' | 'all' = 'all';
  /** Keeps what is not urgent behind a disclosure. */
  @property({ type: Boolean }) folded = false;
  /** Offers nothing for now. A form that is already open stays. */
  @property({ type: Boolean }) paused = false;
  /** The Keeper's: who sees the action, and whether its rolls play themselves. */
  @property() visibility?: Visibility;
  @property({ type: Boolean }) auto = false;
  @property({ attribute: false }) beforeSending?: (draft: Draft, offer: Offer) => void;
  @state() private offers: Offer[] = [];
  @state() private loadFault = '';
  @state() private filling: Offer | null = null;
  @state() private refusal = '';
  private askedAbout = '';
  private asking = false;

  static override styles = [
    sharedStyles,
    css`
      .urgent {
        display: grid;
        gap: var(--space-2);
      }
      button {
        flex-direction: column;
        gap: 0;
        width: 100%;
        padding-block: var(--space-2);
      }
      .primary span {
        font-size: var(--text-s);
        font-weight: 400;
      }
      .list {
        --gap: var(--space-2);
      }
      .list button {
        align-items: start;
        text-align: start;
      }
      .barred li {
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get('character')?.id !== this.character.id && changed.has('character')) this.offers = [];
    void this.ask();
  }

  /** One request at a time, however fast the table moves: the render that follows it asks again if need be. */
  private async ask(): Promise<void> {
    const { id } = this.character;
    const about = `${this.connection.view?.seq}/${id}`;
    if (this.connection.status !== 'live') this.askedAbout = '';
    else if (!this.asking && about !== this.askedAbout) {
      this.askedAbout = about;
      this.asking = true;
      try {
        const { actions } = await this.connection.call<{ actions: Offer[] }>(
          `/characters/${encodeURIComponent(id)}/actions`,
          { signal: AbortSignal.timeout(PATIENCE_MS) },
        );
        if (id === this.character.id) this.offers = actions;
        this.loadFault = '';
      } catch {
        this.loadFault = t('ui.actions.not-fetched');
      }
      this.asking = false;
      this.requestUpdate();
    }
  }

  private get busy(): boolean {
    return this.connection.pending.some(
      (command) => command.type === 'character.act' && command.character === this.character.id,
    );
  }

  private choose(offer: Offer): void {
    if (this.busy) return;
    this.refusal = '';
    if (offer.fields.length) this.filling = offer;
    else void this.act(offer);
  }

  private async act(offer: Offer, params?: Values): Promise<void> {
    const { character, visibility } = this;
    const draft = {
      type: 'character.act',
      character: character.id,
      action: offer.id,
      params,
      visibility,
      auto: this.auto || undefined,
    } as const;
    this.beforeSending?.(draft, offer);
    if (params) {
      const ack = await this.connection.send(draft);
      this.refusal = ack.ok ? '' : ack.error.message;
      if (!ack.ok) return;
      this.filling = null;
    } else if (!(await this.connection.attempt(draft))) return;
    this.dispatchEvent(new Event('acted'));
  }

  override render(): TemplateResult {
    const open = this.offers.filter(({ barred }) => !barred);
    const rest = this.renderRest(open.filter((offer) => !offer.urgent));
    const folded = html`<details ?hidden=${!this.offers.length}>
      <summary>${t('ui.actions.others')}</summary>
      <div class="stack">${rest}</div>
    </details>`;
    const urgent = this.show === 'rest' ? [] : open.filter((offer) => offer.urgent);
    return html`<div class="stack" ?hidden=${this.paused}>
        ${urgent.length ? html`<div class="urgent">${urgent.map((offer) => this.renderOffer(offer))}</div>` : nothing}
        ${this.show === 'urgent' ? nothing : this.folded ? folded : rest}
      </div>
      ${this.filling ? this.renderForm(this.filling) : nothing}`;
  }

  private renderOffer(offer: Offer): TemplateResult {
    return html`<button
      class=${offer.urgent ? 'primary' : ''}
      aria-disabled=${this.busy}
      @click=${() => this.choose(offer)}
    >
      ${offer.label}${offer.fields.length ? '…' : ''}
      ${offer.hint ? html`<span class=${offer.urgent ? '' : 'hint'}>${offer.hint}</span>` : nothing}
    </button>`;
  }

  private renderRest(open: Offer[]): TemplateResult {
    const barred = this.offers.filter((offer) => offer.barred);
    return html`${this.loadFault ? html`<p class="fault">${this.loadFault}</p>` : nothing}
    ${open.length ? html`<div class="stack list">${open.map((offer) => this.renderOffer(offer))}</div>` : nothing}
    ${
      barred.length
        ? html`<details>
            <summary>${t('ui.actions.barred', { count: barred.length })}</summary>
            <ul class="barred">
              ${barred.map(
                ({ label, barred }) =>
                  html`<li>
                    <p class="dim">${label}</p>
                    <p class="hint">${barred}</p>
                  </li>`,
              )}
            </ul>
          </details>`
        : nothing
    }`;
  }

  private renderForm(offer: Offer): TemplateResult {
    return html`<brink-dialog .heading=${offer.label} @close=${() => (this.filling = null)}>
      <div class="stack">
        ${offer.hint ? html`<p class="dim">${offer.hint}</p>` : nothing}
        <brink-form
          autofocus
          .fields=${offer.fields}
          .characters=${this.connection.view?.characters.filter(({ retired }) => !retired) ?? []}
          .busy=${this.busy}
          .fault=${this.refusal}
          submit-label=${offer.label}
          @submit=${({ detail }: FormEvent) => this.act(offer, detail)}
        ></brink-form>
      </div>
    </brink-dialog>`;
  }
}
