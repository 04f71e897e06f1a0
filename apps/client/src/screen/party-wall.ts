import type { CharacterView } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';
import './fitted-card.ts';
import { arrange, seat, shortRowStarts } from './seating.ts';
import { t } from './text.ts';

/** Every mind at the table, as large as the room allows. `--largest` caps the cards' text. */
@customElement('brink-party-wall')
export class PartyWall extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.6em;
        min-width: 0;
        min-height: 0;
      }
      /* A card spans two tracks, so that a short row can sit half a card in. */
      .cards {
        flex: 1;
        display: grid;
        grid-template-columns: repeat(var(--tracks), minmax(0, 10.6em));
        grid-template-rows: repeat(var(--rows), minmax(0, var(--tallest, 12.5em)));
        place-content: var(--settle, center) center;
        gap: 0.95em 0.8em;
        contain: size;
        font-size: min(var(--text), var(--largest, 1.9em));
      }
      brink-fitted-card {
        grid-column: span 2;
      }
      .inset {
        grid-column: 2 / span 2;
      }
      .tiles {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: 0.25em;
        font-size: 0.85em;
      }
      .tiles li {
        display: flex;
        align-items: center;
        gap: 0.4em;
        padding: 0.1em 0.5em;
        border: 1px solid var(--line-strong);
        background: var(--ink-raised);
        white-space: nowrap;
      }
      .tiles b {
        flex: 1;
        min-width: 3em;
      }
      .tiles :is(b, i) {
        overflow: hidden;
        text-overflow: ellipsis;
      }
    `,
  ];

  @property({ attribute: false }) party: CharacterView[] = [];
  @property({ attribute: false }) earlier: CharacterView[] = [];
  @property({ type: Number }) clock = 0;
  @state() private room = { width: 0, height: 0 };
  /** Counts the typefaces that have arrived, each of which changes how much fits. */
  @state() private typefaces = 0;
  @query('.cards', true) private cards!: HTMLElement;

  private readonly resizes = new ResizeObserver(([entry]) => {
    if (entry) this.room = { width: entry.contentRect.width, height: entry.contentRect.height };
  });
  private readonly refit = (): number => this.typefaces++;

  override connectedCallback(): void {
    super.connectedCallback();
    document.fonts.addEventListener('loadingdone', this.refit);
    void this.updateComplete.then(() => this.resizes.observe(this.cards));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.fonts.removeEventListener('loadingdone', this.refit);
    this.resizes.disconnect();
  }

  override render(): TemplateResult {
    const { cards, tiles, unseen } = seat(this.party);
    const { width, height } = this.room;
    const grid = arrange(cards.length, width, height);
    const { columns, rows, text } = grid;
    const insets = shortRowStarts(cards.length, grid);
    for (const [name, value] of Object.entries({ tracks: columns * 2, rows, text: `${text}px` }))
      this.style.setProperty(`--${name}`, `${value}`);
    const place = [columns, rows, width, height, this.typefaces].join();
    return html`<div class="cards" role="list">
        ${repeat(
          width > 0 ? cards : [],
          ({ id }) => id,
          (character, index) =>
            html`<brink-fitted-card
              class=${insets.includes(index) ? 'inset' : ''}
              role="listitem"
              .character=${character}
              .earlier=${this.earlier.find(({ id }) => id === character.id)}
              .clock=${this.clock}
              .place=${place}
            ></brink-fitted-card>`,
        )}
      </div>
      ${
        tiles.length > 0
          ? html`<ul class="tiles">
              ${tiles.map((character) => this.tile(character))}
              ${unseen > 0 ? html`<li class="dim">${t('screen.party.more', { count: unseen })}</li>` : nothing}
            </ul>`
          : nothing
      }`;
  }

  private tile({ name, card, prompt }: CharacterView): TemplateResult {
    const tone = card.fray > 2 ? 'dire' : card.fray > 0 ? 'bad' : 'plain';
    return html`<li>
      ${prompt ? icon('die') : nothing}<b>${name}</b><i class="toned ${tone}">${card.word}</i>
    </li>`;
  }
}
