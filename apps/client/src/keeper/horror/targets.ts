import type { Card, CharacterView, TableOdds, Values } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { everyone, idsOf, inPlay } from '../party/roster.ts';
import { t } from '../text.ts';
import { noOddsTold, oddsTold } from '../wording.ts';

/** Odds are asked for a few targets at a time, so that the first come at once and none is past the server's limit. */
const BATCH = 12;
const TYPING_PAUSE_MS = 120;

/** Who a horror is for, each with their exact odds. Fires `pick` with the ids, or null for everyone. Children share its top row. */
@customElement('brink-horror-targets')
export class HorrorTargets extends DeskElement {
  @property({ attribute: false }) horror: Values | null = null;
  @property({ attribute: false }) picked: string[] | null = null;
  @state() private odds = new Map<string, string[]>();
  private askedAbout = '';
  private asking = new AbortController();

  static override styles = [
    consoleStyles,
    css`
      .targets {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(8.75rem, 50% - var(--space-1)), 1fr));
        gap: var(--space-2);
        grid-auto-rows: max-content;
        max-height: min(17rem, 45dvh);
        margin: -4px;
        padding: 4px;
        overflow-y: auto;
      }
      .targets button {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 1.15em;
        align-content: start;
        gap: 0 var(--space-1);
        padding: var(--space-2);
        border-color: var(--line);
        color: var(--paper-faint);
        text-align: start;
      }
      .targets [aria-pressed='true'] {
        border-color: var(--line-strong);
        box-shadow: none;
        color: var(--paper);
      }
      @container (max-width: 32rem) {
        .how {
          display: none;
        }
      }
      .icon {
        color: var(--brass);
      }
      [aria-pressed='false'] .icon {
        visibility: hidden;
      }
      .odds {
        display: grid;
        grid-column: 1 / -1;
        min-height: 1.15em;
        font-size: var(--text-s);
      }
      [aria-pressed='true'] .odds {
        color: var(--brass-bright);
      }
      .odds .none {
        color: var(--paper-dim);
        font-style: italic;
      }
      .head {
        justify-content: space-between;
        column-gap: var(--space-4);
      }
    `,
  ];

  protected override willUpdate(): void {
    const about = JSON.stringify([this.horror, this.view.seq]);
    if (about === this.askedAbout) return;
    this.askedAbout = about;
    this.asking.abort();
    this.asking = new AbortController();
    this.odds = new Map();
    this.fault = '';
    const { horror, asking } = this;
    if (horror) setTimeout(() => void this.askOdds(horror, asking.signal), TYPING_PAUSE_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.asking.abort();
  }

  private async askOdds(horror: Values, signal: AbortSignal): Promise<void> {
    const ids = idsOf(inPlay(this.view.characters));
    try {
      for (let start = 0; start < ids.length; start += BATCH) {
        const body = { targets: ids.slice(start, start + BATCH), horror };
        const { targets } = await this.connection.call<TableOdds>('/odds', { body, signal });
        const told = targets.map(
          ({ character, outcomes }) => [character, oddsTold(this.info.outcomes, outcomes)] as const,
        );
        this.odds = new Map([...this.odds, ...told]);
      }
    } catch (error) {
      if (!signal.aborted) this.fault = t('keeper.odds.failed', { reason: messageOf(error) });
    }
  }

  private pick(picked: string[] | null): void {
    this.dispatchEvent(new CustomEvent('pick', { detail: picked }));
  }

  /** From "everyone", a tap means "only this one": that is how a story singles someone out. */
  private toggle(id: string): void {
    const picked = this.picked ?? [];
    const next = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    this.pick(next.length ? next : null);
  }

  override render(): TemplateResult {
    const present = everyone(this.view.characters);
    const chosen = new Set(this.picked ?? idsOf(present));
    const extras = present.filter(({ card }) => card.minor);
    const party = present.filter(({ card }) => !card.minor);
    return html`<div class="stack" role="group" aria-label=${t('keeper.targets.label')}>
      <div class="row head">
        <slot></slot>
        <div class="row">
          <button class="small" aria-pressed=${!this.picked} @click=${() => this.pick(null)}>
            ${t('keeper.common.everyone')}
          </button>
          ${extras.length && party.length ? [this.renderGroup(t('keeper.party.heading'), party), this.renderGroup(t('keeper.party.extras'), extras)] : nothing}
          <span class="hint how"
            >${this.picked ? t('keeper.targets.add-hint') : t('keeper.targets.single-hint')}</span
          >
        </div>
      </div>
      <div class="targets">
        ${repeat(
          inPlay(this.view.characters),
          ({ id }) => id,
          ({ id, name, away, card }) =>
            html`<button aria-pressed=${chosen.has(id)} @click=${() => this.toggle(id)}>
              <span class="clipped">${away ? t('keeper.common.name-away', { name }) : name}</span
              >${icon('check')}
              <span class="odds figures">${this.renderOdds(id, card)}</span>
            </button>`,
        )}
      </div>
      ${this.fault ? html`<p class="hint">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderOdds(id: string, card: Card): unknown {
    const odds = this.odds.get(id);
    return odds?.length === 0
      ? html`<span class="none">${noOddsTold(this.info.outcomes, card)}</span>`
      : odds?.map((chance) => html`<span>${chance} </span>`);
  }

  private renderGroup(label: string, members: CharacterView[]): TemplateResult {
    const ids = idsOf(members);
    return html`<button
      class="small"
      aria-pressed=${ids.join() === this.picked?.join()}
      @click=${() => this.pick(ids)}
    >
      ${label}
    </button>`;
  }
}
