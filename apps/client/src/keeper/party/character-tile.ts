import '../../components/mind-card.ts';
import type { CharacterView, Line, Prompt } from '@brink/events';
import { plainLine } from '@brink/rules/words';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { toneSign, toneStyles } from '../../components/tone-signs.ts';
import { icon } from '../../design/icons.ts';
import { say } from '../../shell/language.ts';
import { consoleStyles } from '../console.styles.ts';
import type { Desk } from '../desk.ts';
import { promptExposes } from '../secrets.ts';
import { t } from '../text.ts';
import { stillSeen } from '../wording.ts';

const MOST_CONDITIONS = { usual: 4, dense: 2 };

/** One character in the party. It watches nothing, so in a large party only the tiles that changed are drawn again. */
@customElement('brink-character-tile')
export class CharacterTile extends LitElement {
  @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) character!: CharacterView;
  @property({ type: Number }) clock = 0;
  @property({ attribute: false }) latest?: Line;
  /** One of many, with room for the gravest facts only. */
  @property({ type: Boolean, reflect: true }) dense = false;
  @property() player = '';
  @property({ type: Boolean }) online = false;

  static override styles = [
    consoleStyles,
    toneStyles,
    css`
      :host {
        display: grid;
        grid-row: span 2;
        grid-template: subgrid / minmax(0, 1fr);
        row-gap: var(--space-1);
      }
      .card {
        position: relative;
        display: grid;
      }
      brink-mind-card::part(name) {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      :host([dense]) brink-mind-card {
        content-visibility: auto;
        contain-intrinsic-height: auto 7rem;
      }
      :host([dense]) brink-mind-card::part(name) {
        font-size: 1.3em;
      }
      :host([dense]) brink-mind-card::part(stats) {
        display: none;
      }
      @container (max-width: 15rem) {
        brink-mind-card::part(mind) {
          grid-template-columns: auto minmax(0, 1fr);
        }
        brink-mind-card::part(trace) {
          display: none;
        }
      }
      .card button {
        position: absolute;
        inset: 0;
        border-color: transparent;
      }
      .card button:hover {
        background: rgb(255 255 255 / 8%);
      }
      .under {
        --gap: var(--space-1);
        padding-bottom: var(--space-3);
      }
      .player {
        white-space: nowrap;
        display: var(--tile-news, flex);
        align-items: center;
        gap: var(--space-2);
        padding-inline: var(--space-1);
      }
      .latest {
        display: var(--tile-news, -webkit-box);
        padding-inline: var(--space-1);
        overflow: hidden;
        font-size: var(--text-s);
        line-height: 1.2;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      .owed {
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1);
      }
      .what {
        flex: 9 1 auto;
        justify-content: start;
        padding-inline: var(--space-2);
        color: var(--brass-bright);
        font-size: var(--text-s);
        text-align: start;
      }
      .answers {
        display: flex;
        flex: 1 1 0;
        gap: inherit;
      }
      .answers button {
        flex: 1;
        padding-inline: var(--space-2);
        font-size: var(--text-s);
        white-space: nowrap;
      }
    `,
  ];

  /** The buttons of a prompt go when it is answered, and would take the keyboard's place with them. */
  protected override willUpdate(): void {
    if (!this.character.prompt && this.shadowRoot?.activeElement)
      this.shadowRoot.querySelector('button')?.focus();
  }

  override render(): TemplateResult {
    const { character, desk } = this;
    const { id, name, prompt } = character;
    return html`<div class="card">
        <brink-mind-card
          brief
          .character=${character}
          .clock=${this.clock}
          .most=${MOST_CONDITIONS[this.dense ? 'dense' : 'usual']}
        ></brink-mind-card>
        <button
          aria-label=${t('keeper.tile.open', { name })}
          @click=${() => desk.open({ kind: 'character', character: id })}
        ></button>
      </div>
      <div class="stack under">
        ${prompt ? this.renderOwed(prompt) : nothing}
        ${this.latest ? html`<p class="latest ${this.latest.tone}">${toneSign(this.latest.tone)} ${say(plainLine(this.latest))}</p>` : nothing}
        ${stillSeen(character).map((seen) => html`<p class="secret">${icon('hidden')} ${seen}</p>`)}
        ${
          this.player
            ? html`<p class="hint player">
                <span class="lamp ${this.online ? 'lit' : ''}"></span>
                <span class="clipped">${this.player}</span>
                ${this.online ? t('keeper.seats.online') : t('keeper.seats.offline')}
              </p>`
            : nothing
        }
      </div>`;
  }

  private renderOwed({ id: prompt, label, dice, options }: Prompt): TemplateResult {
    const { character, desk } = this;
    const { id, name, queued } = character;
    const answer =
      (choice?: string): (() => unknown) =>
      () =>
        desk.attempt({ type: 'prompt.answer', character: id, prompt, choice });
    const decline = options?.find((option) => option.id === 'decline');
    const unseen = (words: unknown): TemplateResult => html`<span class="unseen">${words}</span>`;
    const owes = t.rich('keeper.tile.owes', { name, prompt: label, unseen });
    return html`<div class="owed">
        <button class="what" @click=${() => desk.open({ kind: 'prompt', character: id })}>
          ${icon('hourglass')}<span>${owes}${queued ? ` +${queued}` : ''}</span>
        </button>
        <div class="answers" ?hidden=${!dice?.length}>
          ${decline ? html`<button aria-label=${t('keeper.tile.decline-for', { name })} title=${decline.label} @click=${answer(decline.id)}>${t('keeper.tile.decline')}</button>` : nothing}
          <button class="primary" aria-label=${t('keeper.tile.roll-for', { name })} @click=${answer()}>
            ${t('keeper.tile.roll')}
          </button>
        </div>
      </div>
      ${decline?.detail ? html`<p class="hint">${t('keeper.tile.decline-costs', { cost: decline.detail })}</p>` : nothing}
      ${promptExposes(character) ? html`<p class="secret">${icon('warning')} ${t('keeper.secrets.roll-shows')}</p>` : nothing}`;
  }
}
