import '../components/dialog.ts';
import '../components/mind-card.ts';
import type { CharacterView, View } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sharedStyles } from '../design/styles.ts';
import { t } from './text.ts';

const FRAY_TONES = ['plain', 'plain', 'bad', 'dire', 'dire'];

/** Other people's characters, a line each. A tap shows the whole card. */
@customElement('brink-party')
export class Party extends LitElement {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) characters: CharacterView[] = [];
  @state() private looking: string | null = null;

  static override styles = [
    sharedStyles,
    css`
      li {
        border-bottom: 1px solid var(--line);
      }
      li button {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 0 var(--space-3);
        width: 100%;
        padding: var(--space-2) 0;
        border: 0;
        text-align: start;
      }
      .display {
        font-size: 1.3rem;
      }
      .reading {
        color: var(--tone);
        text-align: end;
      }
      svg {
        justify-self: end;
        width: 4.5rem;
        height: 3px;
        background: var(--line);
        fill: var(--tone);
      }
    `,
  ];

  override render(): TemplateResult {
    const looked = this.characters.find(({ id }) => id === this.looking);
    return html`<ul>
        ${this.characters.map((character) => html`<li>${this.renderRow(character)}</li>`)}
      </ul>
      ${
        looked
          ? html`<brink-dialog .heading=${looked.name} @close=${() => (this.looking = null)}
              ><brink-mind-card .character=${looked} .clock=${this.view.clock}></brink-mind-card
            ></brink-dialog>`
          : nothing
      }`;
  }

  private renderRow({ id, name, seat, away, prompt, card }: CharacterView): TemplateResult {
    const { gauge, word, fray, conditions } = card;
    const facts = [
      this.view.seats.find((held) => held.id === seat)?.name,
      away && t('player.party.away'),
      prompt && (prompt.dice ? t('player.party.rolling') : t('player.party.choosing')),
      ...new Set([...(gauge ? [word] : []), ...conditions.map(({ label }) => label)]),
    ];
    return html`<button class=${FRAY_TONES[fray] ?? ''} @click=${() => (this.looking = id)}>
      <span class="display">${name}</span>
      <span class="reading figures"
        >${gauge ? html`<span class="hint">${gauge.label}</span> ${gauge.text}` : word}</span
      >
      <span class="hint">${facts.filter(Boolean).join(' · ')}</span>
      ${gauge ? html`<svg viewBox="0 0 ${gauge.max} 1" preserveAspectRatio="none" aria-hidden="true"><rect height="1" width=${Math.max(0, gauge.value)} /></svg>` : nothing}
    </button>`;
  }
}
