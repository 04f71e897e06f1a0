import './character-tile.ts';
import type { CharacterView } from '@brink/events';
import { folded } from '@brink/rules/client';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { typedIn } from '../../components/input-events.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { latestNews } from '../log/actions.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';
import { active, owing } from './roster.ts';

/** A larger party gets a search box, and smaller cards. */
const CROWD = 12;
/** With more than this still to roll, their cards say who they are. */
const NAMED = 3;

type Size = 'roomy' | 'usual' | 'dense';

/** On a laptop that makes rows of three, four or five, so that the usual parties leave no card alone. */
const sizeFor = (members: number): Size =>
  members > CROWD ? 'dense' : members === 4 || members > 6 ? 'usual' : 'roomy';

/** Every character at a glance, and who is being waited for. */
@customElement('brink-keeper-party')
export class Party extends DeskElement {
  @state() private search = '';

  static override styles = [
    consoleStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .head {
        min-height: var(--tap);
      }
      .head h2 {
        flex: 1 1 5rem;
      }
      .head input {
        width: 11rem;
      }
      .waiting {
        color: var(--brass-bright);
        font-size: var(--text-s);
      }
      .tiles {
        --tile-width: 14rem;
        --card-text: 0.95rem;
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(var(--tile-width), 1fr));
        gap: var(--space-1) var(--space-3);
      }
      @container (min-width: 54rem) {
        .roomy {
          --tile-width: 17rem;
          --card-text: 1rem;
        }
      }
      .dense {
        --tile-width: 11rem;
        --card-text: 0.8rem;
        --dial: 2.8em;
      }
      @container (max-width: 32rem) {
        .tiles {
          --tile-width: 9.5rem;
          --card-text: 0.8rem;
          --dial: 2.8em;
          column-gap: var(--space-2);
        }
        .head h2 {
          flex-basis: 35%;
        }
        .waiting {
          flex: 1 1 6rem;
          order: 1;
        }
        .head .sweep {
          order: 2;
        }
        .sweep .icon {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { characters } = this.view;
    const crowded = characters.length > CROWD;
    const search = crowded ? folded(this.search.trim()) : '';
    const found = search ? characters.filter(({ name }) => folded(name).includes(search)) : characters;
    const party = active(found).filter(({ card }) => !card.minor);
    const extras = active(found).filter(({ card }) => card.minor);
    const retired = found.filter(({ retired }) => retired);
    return html`<section class="stack" aria-labelledby="party">
      <div class="row head">
        <h2 class="eyebrow ruled" id="party">${t('keeper.party.heading')}</h2>
        ${this.renderWaiting(owing(characters))} ${crowded ? this.renderSearch() : nothing}
        <button
          class="quiet small"
          ?hidden=${active(characters).length < 2}
          @click=${() => this.open({ kind: 'party-action' })}
        >
          ${t('keeper.for-all.heading')}
        </button>
        <button
          class="quiet small"
          aria-label=${t('keeper.add.heading')}
          @click=${() => this.open({ kind: 'add' })}
        >
          ${icon('plus')} ${t('keeper.party.add')}
        </button>
      </div>
      ${this.renderTiles(party, sizeFor(party.length))}
      ${
        extras.length
          ? html`<h3 class="eyebrow ruled">${t('keeper.party.extras')}</h3>
              ${this.renderTiles(extras, 'dense')}`
          : nothing
      }
      ${found.length ? nothing : html`<p class="dim">${t('keeper.party.none-found')}</p>`}
      ${
        retired.length
          ? html`<details>
              <summary>${t('keeper.party.retired', { count: retired.length })}</summary>
              ${this.renderTiles(retired, 'dense')}
            </details>`
          : nothing
      }
    </section>`;
  }

  private renderSearch(): TemplateResult {
    return html`<input
      type="search"
      aria-label=${t('keeper.party.search')}
      placeholder=${t('keeper.party.search-placeholder')}
      .value=${this.search}
      @input=${(event: Event) => (this.search = typedIn(event))}
    />`;
  }

  private renderWaiting(waited: CharacterView[]): unknown {
    if (!waited.length) return nothing;
    const extras = waited.filter(({ card }) => card.minor).length;
    return html`<p class="waiting">
        ${icon('hourglass')}
        ${waited.length > NAMED ? t('keeper.party.waiting-for-many', { count: waited.length }) : t('keeper.party.waiting-for', { names: namesOf(waited) })}
      </p>
      ${
        extras && extras < waited.length
          ? html`<button class="small sweep" @click=${() => this.connection.rollFor('extras')}>
              ${t('keeper.party.roll-for-extras')}
            </button>`
          : nothing
      }
      <button class="small sweep" @click=${() => this.connection.rollFor('all')}>
        ${icon('die')} ${t('keeper.party.roll-for-all')}
      </button>`;
  }

  private renderTiles(characters: CharacterView[], size: Size): unknown {
    if (!characters.length) return nothing;
    const { clock, seats } = this.view;
    const players = new Map(seats.map(({ id, name }) => [id, name]));
    const news = latestNews(this.connection.log.entries);
    const online = new Set(this.connection.presence.seats);
    return html`<div class="tiles ${size}">
      ${repeat(
        characters,
        ({ id }) => id,
        (character) =>
          html`<brink-character-tile
            .desk=${this.connection}
            .character=${character}
            .clock=${clock}
            ?dense=${size === 'dense'}
            .latest=${news.get(character.id)}
            .player=${players.get(character.seat ?? '') ?? ''}
            .online=${online.has(character.seat ?? '')}
          ></brink-character-tile>`,
      )}
    </div>`;
  }
}
