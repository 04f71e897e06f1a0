import '../../components/form.ts';
import '../../components/notice.ts';
import type { CharacterView, Draft, Offer, Values, Visibility } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { FormEvent } from '../../components/form.ts';
import { toast } from '../../components/toast.ts';
import { messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { hidingChoice, tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { wouldExpose } from '../secrets.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';
import { idsOf, inOrderShown } from './roster.ts';
import { byReason, type SharedAction, sharedActions } from './shared-actions.ts';

/** One of the system's actions, taken for several characters at once. It lands whole or not at all. */
@customElement('brink-party-action-panel')
export class PartyActionPanel extends DeskElement {
  @state() private actions?: SharedAction[];
  @state() private chosen?: SharedAction;
  @state() private ticked = new Set<string>();
  @state() private hiding?: Visibility;
  @state() private auto = false;
  @state() private loadFault = '';

  static override styles = [
    consoleStyles,
    css`
      .action {
        flex-direction: column;
        align-items: start;
        gap: 0;
        padding-block: var(--space-2);
        text-align: start;
      }
      .list {
        --gap: var(--space-2);
      }
      .row {
        column-gap: var(--space-4);
      }
      .check {
        gap: var(--space-2);
      }
      .back {
        justify-self: start;
        align-self: start;
      }
    `,
  ];

  protected override firstUpdated(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const party = inOrderShown(this.view.characters);
    const offersOf = async ({ id }: CharacterView): Promise<[string, Offer[]]> => [
      id,
      (await this.connection.call<{ actions: Offer[] }>(`/characters/${encodeURIComponent(id)}/actions`))
        .actions,
    ];
    try {
      const shared = sharedActions(party, new Map(await Promise.all(party.map(offersOf))));
      this.actions = shared.sort((one, other) => other.able.length - one.able.length);
      this.loadFault = '';
    } catch (error) {
      this.loadFault = messageOf(error);
    }
  }

  private choose(action?: SharedAction): void {
    this.chosen = action;
    this.fault = '';
    this.ticked = new Set(action?.able.filter(({ away }) => !away).map(({ id }) => id));
  }

  private mark(id: string, ticked: boolean): void {
    this.ticked = new Set(ticked ? [...this.ticked, id] : [...this.ticked].filter((other) => other !== id));
  }

  private async take({ offer, able }: SharedAction, params: Values): Promise<void> {
    const takers = able.filter(({ id }) => this.ticked.has(id));
    const draft: Draft = {
      type: 'party.act',
      targets: idsOf(takers),
      action: offer.id,
      params,
      visibility: this.hiding,
      auto: this.auto || undefined,
    };
    this.connection.noteOffer(draft, offer);
    if (!(await this.submit(draft))) return;
    toast(t('keeper.for-all.done', { action: offer.label, names: namesOf(takers) }));
    this.finish();
  }

  override render(): TemplateResult {
    if (this.loadFault)
      return html`<brink-notice kind="error">
        ${this.loadFault} <button slot="action" @click=${this.load}>${t('keeper.common.try-again')}</button>
      </brink-notice>`;
    if (!this.actions)
      return html`<brink-notice kind="loading">${t('keeper.for-all.loading')}</brink-notice>`;
    if (this.chosen) return this.renderChosen(this.chosen);
    return html`<div class="stack list">
      ${this.actions.length ? nothing : html`<p class="dim">${t('keeper.for-all.none')}</p>`}
      ${this.actions.map(
        (action) =>
          html`<button class="action" @click=${() => this.choose(action)}>
            ${action.offer.label}…
            <span class="hint"
              >${action.leftOut.length ? t('keeper.for-all.only', { names: namesOf(action.able) }) : t('keeper.common.everyone')}</span
            >
          </button>`,
      )}
    </div>`;
  }

  private renderChosen(action: SharedAction): TemplateResult {
    const { offer, able, leftOut } = action;
    const takers = able.filter(({ id }) => this.ticked.has(id));
    const unseen =
      offer.noRoll || !this.hiding
        ? takers.filter((taker) => wouldExpose(taker, this.hiding ?? offer.visibility))
        : [];
    return html`<div class="stack">
      <button class="quiet small back" @click=${() => this.choose()}>
        ${icon('back')} ${t('keeper.for-all.back')}
      </button>
      <h3 class="display">${offer.label}</h3>
      ${offer.hint ? html`<p class="dim">${offer.hint}</p>` : nothing}
      <div class="row" role="group" aria-label=${t('keeper.for-all.whom')}>
        ${able.map(({ id, name, away }) => tick(away ? t('keeper.common.name-away', { name }) : name, this.ticked.has(id), (ticked) => this.mark(id, ticked)))}
      </div>
      ${byReason(leftOut).map((group) => html`<p class="hint">${t('keeper.for-all.left-out', group)}</p>`)}
      <div class="row">
        ${hidingChoice(this.hiding, (hiding) => (this.hiding = hiding))}
        ${offer.noRoll ? nothing : tick(t('keeper.common.roll-for-them'), this.auto, (auto) => (this.auto = auto))}
      </div>
      ${unseen.length ? html`<p class="secret">${icon('hidden')} ${t('keeper.for-all.stays-hidden', { names: namesOf(unseen) })}</p>` : nothing}
      <brink-form
        .fields=${offer.fields}
        .busy=${this.busy || !takers.length}
        .fault=${this.fault}
        submit-label=${takers.length ? t('keeper.for-all.submit', { names: namesOf(takers) }) : t('keeper.for-all.submit-nobody')}
        @submit=${({ detail }: FormEvent) => this.take(action, detail)}
      ></brink-form>
    </div>`;
  }
}
