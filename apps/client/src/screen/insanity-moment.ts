import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import { baseStyles } from '../design/styles.ts';
import { type Fate, insanityIn } from './spotlight.ts';
import { t } from './text.ts';

const MOST_MINDS = 3;
const LONG_NAME = 30;

/** A band across the screen for the minds that have just given way. */
@customElement('brink-insanity-moment')
export class InsanityMoment extends LitElement {
  static override styles = [
    baseStyles,
    toneStyles,
    css`
      :host {
        position: absolute;
        z-index: 1;
        inset: 0;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        background: var(--behind, var(--veil));
        animation: appear var(--slow) var(--ease);
      }
      .band {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.5em;
        padding: 1.6em 3em 2em;
        border-block: 0.35em double var(--dire);
        background: radial-gradient(60% 120%, var(--blood), var(--ink-deep));
        line-height: 1.2;
        text-align: center;
      }
      .band > .sign {
        margin-inline: auto;
        color: var(--dire);
        font-size: 3em;
      }
      .name {
        font-size: 4em;
      }
      .name.long {
        font-size: 2em;
      }
      .what {
        margin-bottom: 0.3em;
        font-size: 2.2em;
      }
      .also {
        font-size: 1.4em;
      }
      @keyframes appear {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  /** The gravest first. */
  @property({ attribute: false }) fates: Fate[] = [];

  override render(): TemplateResult | typeof nothing {
    const [first, ...others] = this.fates.slice(0, MOST_MINDS);
    if (!first) return nothing;
    const more = this.fates.length - MOST_MINDS;
    return html`<div class="band">
      ${toneSign('dire')}
      <p class="name display ${first.name.length > LONG_NAME ? 'long' : ''}">${first.name}</p>
      <p class="what">${insanityIn(first)?.text}</p>
      ${others.map((fate) => html`<p class="also">${insanityIn(fate)?.text}</p>`)}
      ${more > 0 ? html`<p class="also">${t('screen.party.more', { count: more })}</p>` : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-insanity-moment': InsanityMoment;
  }
}
