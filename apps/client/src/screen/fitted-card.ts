import type { CharacterView } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../components/mind-card.ts';
import type { MindCard } from '../components/mind-card.ts';
import { toneSign } from '../components/tone-signs.ts';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';
import { t } from './text.ts';

/** What is tried, in order, before any condition is left out. */
const SQUEEZES = [
  { scale: 1, timers: true, stats: true },
  { scale: 1, timers: false, stats: true },
  { scale: 0.9, timers: false, stats: true },
  { scale: 0.8, timers: false, stats: true },
  { scale: 0.9, timers: false, stats: false },
  { scale: 0.8, timers: false, stats: false },
];
const LONG_NAME = 24;
const NAME_LINES = 3;

/** A mind's card that never outgrows its place, with a tab for what it owes or has just lost. */
@customElement('brink-fitted-card')
export class FittedCard extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        contain: size layout style;
      }
      brink-mind-card {
        --card-text: max(1em * var(--scale, 1), var(--least));
        --dial: 3.9em;
        min-height: 100%;
      }
      ::part(card) {
        gap: 0.2em;
        padding-block: 0.65em 0.8em;
      }
      ::part(mind) {
        flex: 1;
      }
      /* One row, which takes the stats that fit whole. */
      ::part(stats) {
        display: var(--stats, flex);
        height: 1.25em;
        overflow: hidden;
      }
      ::part(name) {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: var(--name-lines);
      }
      .long::part(name) {
        font-size: 1.15em;
      }
      /* The stamp takes two lines, so that a long name keeps its room. */
      .long::part(stamp) {
        max-width: 5.8em;
        line-height: 1.1;
        text-align: center;
      }
      :host([tight]) ::part(name) {
        font-size: 1em;
      }
      .owing::before {
        content: '';
        position: absolute;
        inset: -0.22em;
        border: 0.12em solid var(--brass-bright);
      }
      brink-mind-card.owing {
        position: relative;
      }
      .tab {
        position: absolute;
        top: -0.7em;
        right: 0.5em;
        display: flex;
        align-items: center;
        gap: 0.35em;
        max-width: calc(100% - 1em);
        padding: 0 0.6em;
        border: 1px solid var(--brass-bright);
        background: var(--brass);
        color: var(--ink);
        font-size: max(0.9em, var(--least));
        font-weight: 600;
        line-height: 1.35;
        white-space: nowrap;
        animation: drop var(--slow) var(--ease);
      }
      .tab span {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .tab.toned {
        border-color: var(--tone);
        background: var(--ink-deep);
        color: var(--tone);
      }
      .sign {
        width: 0.65em;
        fill: currentColor;
      }
      @keyframes drop {
        from {
          translate: 0 -0.5em;
        }
      }
    `,
  ];

  @property({ attribute: false }) character!: CharacterView;
  @property({ type: Number }) clock = 0;
  /** The character before the action in the spotlight, if it changed them. */
  @property({ attribute: false }) earlier?: CharacterView;
  /** Changes whenever the card's place does, so that it is fitted again. */
  @property() place = '';
  @query('brink-mind-card', true) private card!: MindCard;
  private fitting = Promise.resolve();
  private fittedTo = '';

  override render(): TemplateResult {
    const { name, prompt } = this.character;
    return html`<brink-mind-card
        class="${name.length > LONG_NAME ? 'long' : ''} ${prompt ? 'owing' : ''}"
        brief
        .character=${this.character}
        .clock=${this.clock}
      ></brink-mind-card>
      ${this.tab()}`;
  }

  protected override updated(): void {
    // Fitting lays the card out several times, so it is skipped when only the gauge, a stat or the prompt moved.
    const { name, away, card } = this.character;
    const timed = card.timers.length > 0 || card.conditions.some(({ until }) => until !== undefined);
    const content = JSON.stringify([
      this.place,
      name,
      away,
      { ...card, gauge: card.gauge?.text.length, stats: card.stats.length > 0 },
      timed && this.clock,
    ]);
    if (content === this.fittedTo) return;
    this.fittedTo = content;
    this.fitting = this.fitting.then(() => this.fit());
  }

  private tab(): unknown {
    const { prompt, card } = this.character;
    if (prompt)
      return html`<p class="tab">${icon(prompt.dice ? 'die' : 'hourglass')}<span>${prompt.label}</span></p>`;
    const was = this.earlier?.card;
    if (!was) return nothing;
    const fall = was.gauge && card.gauge ? was.gauge.value - card.gauge.value : card.fray - was.fray;
    const text = was.gauge?.text === card.gauge?.text ? was.word !== card.word && was.word : was.gauge?.text;
    if (fall === 0 || !text) return nothing;
    const tone = fall > 0 ? 'bad' : 'good';
    return keyed(
      fall,
      html`<p class="tab toned ${tone}">
        ${toneSign(tone)}<span>${t('screen.party.was', { reading: text })}</span>
      </p>`,
    );
  }

  private async fit(): Promise<void> {
    const fits = async (most: number): Promise<boolean> => {
      this.card.most = most;
      await this.card.updateComplete;
      return this.card.offsetHeight <= this.offsetHeight;
    };
    this.toggleAttribute('tight', false);
    this.card.style.setProperty('--name-lines', `${NAME_LINES}`);
    for (const { scale, timers, stats } of SQUEEZES) {
      this.card.untimed = !timers;
      this.card.style.setProperty('--stats', stats ? 'flex' : 'none');
      this.card.style.setProperty('--scale', `${scale}`);
      if (await fits(Infinity)) return;
    }
    // The text is as small as it may be before the gravest condition goes, and the name is cut only after that.
    if (!(await fits(1))) {
      this.card.style.setProperty('--scale', '0');
      this.toggleAttribute('tight', true);
    }
    for (let lines = NAME_LINES - 1; lines > 0 && !(await fits(0)); lines--)
      this.card.style.setProperty('--name-lines', `${lines}`);
    if (await fits(Infinity)) return;
    let [fitting, overflowing] = [0, this.character.card.conditions.length];
    while (overflowing - fitting > 1) {
      const most = Math.floor((fitting + overflowing) / 2);
      if (await fits(most)) fitting = most;
      else overflowing = most;
    }
    await fits(fitting);
  }
}
