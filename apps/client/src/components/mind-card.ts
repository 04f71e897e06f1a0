import type { CharacterView, Condition } from '@brink/events';
import { timeLeftOf } from '@brink/rules/words';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { say } from '../shell/language.ts';
import { dial, paper, trace } from './mind-art.ts';
import { mindCardStyles } from './mind-card.styles.ts';
import { t } from './text.ts';
import { GRAVITY, toneSign, toneStyles } from './tone-signs.ts';

/**
 * A mind on aged paper. Its type scales with its width, unless `--card-text` sets a size.
 * The default slot is for buttons, and `badge` sits beside the name.
 */
@customElement('brink-mind-card')
export class MindCard extends LitElement {
  static override styles = [toneStyles, mindCardStyles];

  @property({ attribute: false }) character?: CharacterView;
  /** Game time, which timers count down from. */
  @property({ type: Number }) clock = 0;
  /** Leaves out what each condition means. */
  @property({ type: Boolean, reflect: true }) brief = false;
  /** Leaves out the timers, which are bookkeeping. A condition still shows its time left. */
  @property({ type: Boolean }) untimed = false;
  /** How many conditions and timers there is room for. The gravest stay, and the rest are counted. */
  @property({ type: Number }) most = Infinity;

  override render(): TemplateResult | typeof nothing {
    if (!this.character) return nothing;
    const { id, name, card, course, away, retired } = this.character;
    const { gauge, fray } = card;
    const absence = retired ? t('ui.card.retired') : card.out ? t('ui.card.out') : away && t('ui.card.away');
    return html`<div class="card fray-${fray}" part="card">
      ${guard([id, fray], () => paper(id, fray))}
      <div class="head">
        <span class="name" part="name">${name}</span>
        ${absence ? html`<span class="stamp" part="stamp">${absence}</span>` : nothing}
        <slot name="badge"></slot>
      </div>
      <div class="mind ${gauge ? '' : 'numberless'}" part="mind">
        ${dial(gauge, fray)}
        <div class="reading">
          ${gauge ? html`<span class="gauge"><small>${gauge.label}</small> <b class=${gauge.text.length > 6 ? 'wordy' : ''}>${gauge.text}</b></span>` : nothing}
          <span class="word">${card.word}</span>
        </div>
        ${gauge ? trace(course, gauge) : nothing}
      </div>
      ${
        card.stats.length > 0
          ? html`<div class="stats" part="stats">
              ${card.stats.map(({ label, value }) => html`<span>${label} <b>${value}</b></span>`)}
            </div>`
          : nothing
      }
      ${this.burdens(this.character)}
      <slot></slot>
    </div>`;
  }

  private burdens({ card }: CharacterView): TemplateResult | typeof nothing {
    const all: Condition[] = [
      ...card.conditions.toSorted((one, other) => GRAVITY[other.tone] - GRAVITY[one.tone]),
      ...(this.untimed ? [] : card.timers).map((timer) => ({ ...timer, tone: 'plain' as const })),
    ];
    if (all.length === 0) return nothing;
    const more = all.length - this.most;
    return html`<ul class="conditions">
      ${all.slice(0, this.most).map((condition) => this.condition(condition))}
      ${more > 0 ? html`<li class="more">${t('ui.card.more', { count: more })}</li>` : nothing}
    </ul>`;
  }

  private condition({ label, tone, detail, until, secret }: Condition): TemplateResult {
    const left = until === undefined ? '' : say(timeLeftOf(until, this.clock));
    return html`<li class="${tone} ${secret ? 'secret' : ''}" title=${(this.brief && detail) || nothing}>
      ${toneSign(tone)}
      <b>${label}</b
      >${secret ? html` <i>${t('ui.card.secret')}</i>` : nothing}${left ? html` <i>${left}</i>` : nothing}
      ${detail && !this.brief ? html`<span class="detail">${detail}</span>` : nothing}
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-mind-card': MindCard;
  }
}
