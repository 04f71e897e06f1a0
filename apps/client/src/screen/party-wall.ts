import type { CharacterView } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { GRAVITY, toneSign, toneStyles } from '../components/tone-signs.ts';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';
import './fitted-card.ts';
import { arrange, MOST_TILES, seat, shortRowStarts, STRIP, WALL } from './seating.ts';
import { t } from './text.ts';

/** Every mind at the table, as large as the room allows. */
@customElement('brink-party-wall')
export class PartyWall extends LitElement {
  static override styles = [
    baseStyles,
    toneStyles,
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
        min-height: 0;
        display: grid;
        grid-template-columns: repeat(var(--tracks), minmax(0, 10.6em));
        grid-template-rows: repeat(var(--rows), minmax(0, 12.5em));
        place-content: center;
        gap: 0.95em 0.8em;
        contain: size;
        font-size: min(var(--text), 1.9em);
      }
      :host([strip]) .cards {
        flex: none;
        height: 12.5em;
        font-size: var(--least);
      }
      :host([strip]) .cards.none {
        height: 0;
      }
      brink-fitted-card {
        grid-column: span 2;
      }
      .inset {
        grid-column: 2 / span 2;
      }
      /* A tile is as wide as its words. Four rows at most: whoever would need a fifth is counted. */
      .tiles {
        flex: none;
        display: flex;
        flex-wrap: wrap;
        gap: 0.25em;
        max-height: 12em;
        overflow: hidden;
        font-size: 0.8em;
        line-height: 1.2;
      }
      .tiles li {
        flex: auto;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        max-width: 100%;
        padding: 0.1em 0.5em;
        border: 1px solid var(--line-strong);
        background: var(--ink-raised);
      }
      .tiles p {
        display: flex;
        align-items: center;
        gap: 0 0.5em;
      }
      .tiles .figures {
        flex: none;
      }
      /* Only a name that is longer than the whole row is cut, so that it cannot take the others' places. */
      .tiles .name {
        flex: 1 1 auto;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) party: CharacterView[] = [];
  @property({ attribute: false }) earlier: CharacterView[] = [];
  @property({ type: Number }) clock = 0;
  /** Along the foot of an overlay. */
  @property({ type: Boolean, reflect: true }) strip = false;
  @state() private mostTiles = MOST_TILES;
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

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('mostTiles')) this.mostTiles = MOST_TILES;
  }

  protected override updated(): void {
    const tiles = this.renderRoot.querySelector('.tiles');
    if (!tiles || tiles.scrollHeight <= tiles.clientHeight + 1) return;
    this.mostTiles = Math.max(0, Math.min(this.mostTiles, tiles.querySelectorAll('.name').length) - 1);
  }

  override render(): TemplateResult {
    const { cards, tiles, unseen } = seat(this.party, this.strip ? STRIP : WALL, this.mostTiles);
    const { width, height } = this.room;
    const grid = this.strip
      ? { columns: Math.max(1, cards.length), rows: 1, text: 0 }
      : arrange(cards.length, width, height);
    const { columns, rows, text } = grid;
    const insets = shortRowStarts(cards.length, grid);
    for (const [name, value] of Object.entries({ tracks: columns * 2, rows, text: `${text}px` }))
      this.style.setProperty(`--${name}`, `${value}`);
    const place = [columns, rows, width, height, this.typefaces].join();
    return html`<div class="cards ${cards.length > 0 ? '' : 'none'}" role="list">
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
        tiles.length + unseen > 0
          ? html`<ul class="tiles">
              ${tiles.map((character) => this.tile(character))}
              ${unseen > 0 ? html`<li class="dim">${t('screen.party.more', { count: unseen })}</li>` : nothing}
            </ul>`
          : nothing
      }`;
  }

  private tile({ name, card, prompt }: CharacterView): TemplateResult {
    const tone = card.fray > 2 ? 'dire' : card.fray > 0 ? 'bad' : 'plain';
    const [gravest, ...rest] = card.conditions.toSorted(
      (one, other) => GRAVITY[other.tone] - GRAVITY[one.tone],
    );
    return html`<li>
      <p>
        ${prompt ? icon('die') : nothing}<b class="name">${name}</b>
        <b class="figures ${tone}">${card.gauge?.text}</b>
      </p>
      <p>
        ${gravest?.label === card.word ? nothing : html`<i class=${tone}>${card.word}</i>`}
        ${gravest ? html`<span class=${gravest.tone}>${toneSign(gravest.tone)} ${gravest.label}</span>` : nothing}
        ${rest.length > 0 ? html`<span class="dim">${t('screen.party.more-conditions', { count: rest.length })}</span>` : nothing}
      </p>
    </li>`;
  }
}
