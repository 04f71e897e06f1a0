import type { CharacterView, Line } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../components/roll-working.ts';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';
import { language } from '../shell/language.ts';
import { type Fate, highlights, insanityIn, type LitLine, type Spotlight } from './spotlight.ts';
import { t } from './text.ts';

const MOST_LINES = 6;
const MOST_OTHERS = 8;
const MOST_NAMES = 4;

function waitedFor(party: CharacterView[]): string {
  const owing = party.filter(({ prompt }) => prompt?.by === 'player').map(({ name }) => name);
  const rest = owing.length > MOST_NAMES ? owing.splice(MOST_NAMES - 1) : [];
  if (rest.length > 0) owing.push(t('screen.waiting.more', { count: rest.length }));
  if (party.some(({ prompt }) => prompt?.by === 'keeper')) owing.push(t('screen.waiting.keeper'));
  return language.list(owing);
}

/** The horror being faced, who is being waited for, and how each mind has fared, the gravest first. */
@customElement('brink-spotlight-stage')
export class SpotlightStage extends LitElement {
  static override styles = [
    baseStyles,
    toneStyles,
    css`
      /* Whatever does not fit wraps, whole, into a second column that is out of sight. */
      :host {
        display: flex;
        flex-flow: column wrap;
        gap: 0.3em 4em;
        min-height: 0;
        overflow: clip;
        line-height: 1.2;
      }
      :host > * {
        width: 100%;
      }
      .eyebrow {
        font-size: max(0.72em, var(--least));
      }
      h2,
      h3,
      .clamped {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        line-height: 1.2;
      }
      h2 {
        font-size: 2em;
      }
      h2.long {
        font-size: 1.4em;
        -webkit-line-clamp: 3;
      }
      h2.lesser {
        font-size: 1.15em;
      }
      .gravest {
        font-size: 1.5em;
        font-weight: 600;
        line-height: 1.1;
      }
      .gravest.long {
        font-size: 1.2em;
      }
      .count {
        color: var(--paper-dim);
        font-size: 0.88em;
        font-style: italic;
      }
      .amendment {
        margin-bottom: 0.5em;
        color: var(--paper-dim);
        font-size: 0.88em;
      }
      .under {
        color: var(--paper);
        font-weight: 600;
      }
      h4.under {
        margin: 0.4em 0 0;
        font: 600 1.4em / 1.2 var(--font-display);
      }
      h3 {
        margin-top: 0.3em;
        padding-top: 0.45em;
        border-top: 1px solid var(--line-strong);
        color: var(--brass-bright);
        font-size: 1.5em;
      }
      h3.long {
        font-size: 1.15em;
      }
      .waiting {
        display: flex;
        gap: 0.4em;
        color: var(--brass-bright);
      }
      .waiting .clamped {
        -webkit-line-clamp: 5;
      }
      brink-roll {
        /* A face of three figures is three eighths of its die. */
        --die: calc(var(--least) * 8 / 3);
      }
      .large {
        --die: 3.4em;
      }
      .large::part(label),
      .large::part(working) {
        width: 100%;
      }
      .large::part(outcome) {
        font-size: 1.5em;
      }
      .crowded {
        --die: calc(var(--least) * 3);
      }
      .note:not(.gravest) {
        font-size: 1.05em;
      }
      .other {
        padding-top: 0.3em;
        border-top: 1px solid var(--line);
        font-size: 0.88em;
      }
      :not(.other) + .other {
        margin-top: 0.6em;
      }
      .other b {
        margin-right: 0.3em;
        color: var(--brass);
      }
      .calm {
        margin-block: auto;
        font-size: 1.2em;
        font-style: italic;
        text-align: center;
      }
      .calm .icon {
        display: block;
        margin: 0 auto 0.3em;
        color: var(--line-strong);
        font-size: 3em;
        stroke-width: 0.5;
      }
    `,
  ];

  @property({ attribute: false }) spotlight: Spotlight | null = null;
  /** The title of an undo, redo or rewind that was just made. */
  @property() amendment = '';
  @property({ attribute: false }) party: CharacterView[] = [];

  /** How many of the lead's lines fit. */
  @state() private room = MOST_LINES;
  /** How many of the others fit. */
  @state() private told = MOST_OTHERS;
  /** Even the fewest lines do not fit, so the large dice give up their room. */
  @state() private cramped = false;

  private readonly refit = (): void => {
    this.room = MOST_LINES;
    this.told = Math.min(MOST_OTHERS, this.spotlight?.others.length ?? 0);
    this.cramped = false;
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('resize', this.refit);
    document.fonts.addEventListener('loadingdone', this.refit);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('resize', this.refit);
    document.fonts.removeEventListener('loadingdone', this.refit);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('spotlight')) this.refit();
  }

  protected override updated(): void {
    void this.fit();
  }

  /** The mildest news gives way, a step at a time, until the count of it is in sight. */
  private async fit(): Promise<void> {
    const rolls = this.renderRoot.querySelectorAll('brink-roll');
    await Promise.all([...rolls].map((roll) => roll.updateComplete));
    const last = this.renderRoot.lastElementChild;
    if (this.isUpdatePending || !last) return;
    if (last.getBoundingClientRect().left < this.getBoundingClientRect().right) return;
    const mildest = this.spotlight?.others[this.told - 1];
    if (mildest && !insanityIn(mildest)) this.told--;
    else if (this.room > 2) this.room--;
    else if (!this.cramped) this.cramped = true;
    else if (this.room > 0 && this.spotlight?.lead && insanityIn(this.spotlight.lead)) this.room--;
    else if (mildest) this.told--;
  }

  override render(): TemplateResult {
    const waiting = waitedFor(this.party);
    const wait = waiting
      ? html`<p class="waiting">
          ${icon('hourglass')}<span class="clamped">${t('screen.waiting', { names: waiting })}</span>
        </p>`
      : nothing;
    const amendment = this.amendment
      ? html`<p class="amendment clamped">${icon('undo')} ${this.amendment}</p>`
      : nothing;
    if (!this.spotlight)
      return html`${amendment} ${wait}
        <p class="calm dim">${icon('moon')} ${t('screen.stage.quiet')}</p>`;
    const { entry, title, horror, lead, others } = this.spotlight;
    const size = lead && insanityIn(lead) ? 'lesser' : title.length > 36 ? 'long' : '';
    const untold = others.slice(this.told);
    const grave = untold.filter(insanityIn).length;
    return html`${amendment}
      <p class="eyebrow">${horror ? t('screen.stage.horror') : t('screen.stage.other')}</p>
      <h2 class=${size}>${title}</h2>
      ${wait} ${lead ? keyed(`${entry.action} ${lead.character}`, this.leading(lead)) : nothing}
      ${others.slice(0, this.told).map((fate) => this.summary(fate))}
      ${untold.length > 0 ? html`<p class="other count">${t('screen.stage.more', { count: untold.length, grave })}</p>` : nothing}`;
  }

  /** An insanity comes first and largest, since the roll that led to it may well read "Success". */
  private leading(fate: Fate): TemplateResult {
    const { name } = fate;
    const insanity = insanityIn(fate);
    const lines = fate.lines.filter((line) => line !== insanity);
    const shown = this.room > 0 ? highlights(lines, this.room) : [];
    const first = insanity ? undefined : shown.find(({ kind }) => kind === 'roll');
    const more = lines.length - shown.length;
    return html`<h3 class=${name.length > 26 ? 'long' : ''}>${name}</h3>
      ${insanity?.under ? html`<h4 class="under clamped">${insanity.under}</h4>` : nothing}
      ${insanity ? html`<p class="note gravest ${insanity.text.length > 90 ? 'long' : ''}">${this.words(insanity)}</p>` : nothing}
      ${shown.map((line, index) => {
        const title = this.turnOf(line, shown[index - 1] ?? insanity);
        const heading = title ? html`<h4 class="under clamped">${title}</h4>` : nothing;
        if (line.kind !== 'roll')
          return html`${heading}
            <p class="note">${this.words(line)}</p>`;
        const crowded = (line.dice ?? []).flatMap(({ faces }) => faces).length > 4;
        return html`${heading}<brink-roll
            class="${line === first && !this.cramped ? 'large' : ''} ${crowded ? 'crowded' : ''}"
            .line=${line}
          ></brink-roll>`;
      })}
      ${more > 0 ? html`<p class="count">${t('screen.stage.more-lines', { count: more })}</p>` : nothing}`;
  }

  private summary(fate: Fate): TemplateResult {
    const insanity = insanityIn(fate);
    const told = (insanity ? [insanity] : highlights(fate.lines, 2)).map((line, index, shown) => {
      const title = this.turnOf(line, shown[index - 1]);
      return html`${title ? html`<span class="under">${title} ·</span> ` : nothing}${this.words(line)}`;
    });
    // An insanity's sentence names its character; an outcome does not.
    return html`<p class="other">${insanity ? nothing : html`<b>${fate.name}</b>`} ${told}</p>`;
  }

  /** The title to put before a line that belongs to another action than the last. */
  private turnOf({ under }: LitLine, previous?: LitLine): string | undefined {
    return under === previous?.under ? undefined : (under ?? this.spotlight?.title);
  }

  private words(line: Line): TemplateResult {
    if (line.kind === 'choice') return html`<i>${line.outcome}</i> `;
    const text = line.kind === 'note' ? line.text : line.outcome;
    return html`<span class=${line.tone}>${toneSign(line.tone)}&nbsp;${text} </span>`;
  }
}
