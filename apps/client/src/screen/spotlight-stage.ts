import type { CharacterView, Line } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../components/roll-working.ts';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';
import { language } from '../shell/language.ts';
import { type Fate, highlights, type LitLine, type Spotlight } from './spotlight.ts';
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

/** The horror being faced, who is being waited for, the roll as it lands and what followed. */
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
        font-size: 0.72em;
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
      brink-roll {
        --die: 1.7em;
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
        --die: 2em;
      }
      .note {
        font-size: 1.05em;
      }
      .other {
        padding-top: 0.3em;
        border-top: 1px solid var(--line);
        font-size: 0.88em;
        -webkit-line-clamp: 3;
      }
      :not(.other) + .other {
        margin-top: 0.6em;
      }
      /* The sentence beside it gives the name in full, so a long one yields its room. */
      .other b {
        display: inline-block;
        max-width: 45%;
        margin-right: 0.3em;
        overflow: hidden;
        color: var(--brass);
        text-overflow: ellipsis;
        vertical-align: bottom;
        white-space: nowrap;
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

  /** How many of the latest lines fit. */
  @state() private room = MOST_LINES;
  /** Even the fewest lines do not fit, so the large dice give up their room. */
  @state() private cramped = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('spotlight')) return;
    this.room = MOST_LINES;
    this.cramped = false;
  }

  protected override updated(): void {
    void this.fit();
  }

  /** The last line is often the gravest, so a lesser one gives way rather than letting it wrap out of sight. */
  private async fit(): Promise<void> {
    const rolls = this.renderRoot.querySelectorAll('brink-roll');
    await Promise.all([...rolls].map((roll) => roll.updateComplete));
    const last = [...this.renderRoot.querySelectorAll('brink-roll, .note')].at(-1);
    if (!last || last.getBoundingClientRect().left < this.getBoundingClientRect().right) return;
    if (this.room > 2) this.room--;
    else this.cramped = true;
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
    const { entry, title, horror, latest, others } = this.spotlight;
    return html`${amendment}
      <p class="eyebrow">${horror ? t('screen.stage.horror') : t('screen.stage.other')}</p>
      <h2 class=${title.length > 36 ? 'long' : ''}>${title}</h2>
      ${wait} ${latest ? keyed(entry.seq, this.landed(latest)) : nothing}
      ${others.slice(0, MOST_OTHERS).map((fate) => this.summary(fate))}`;
  }

  private landed({ name, lines }: Fate): TemplateResult {
    const shown = highlights(lines, this.room);
    const first = shown.find(({ kind }) => kind === 'roll');
    return html`<h3 class=${name.length > 26 ? 'long' : ''}>${name}</h3>
      ${shown.map((line, index) => {
        const title = this.turnOf(line, shown[index - 1]);
        const heading = title ? html`<h4 class="under clamped">${title}</h4>` : nothing;
        if (line.kind !== 'roll')
          return html`${heading}
            <p class="note">${this.words(line)}</p>`;
        const crowded = (line.dice ?? []).flatMap(({ faces }) => faces).length > 4;
        return html`${heading}<brink-roll
            class="${line === first && !this.cramped ? 'large' : ''} ${crowded ? 'crowded' : ''}"
            .line=${line}
          ></brink-roll>`;
      })}`;
  }

  private summary({ name, lines }: Fate): TemplateResult {
    const told = highlights(lines, 2).map((line, index, shown) => {
      const title = this.turnOf(line, shown[index - 1]);
      return html`${title ? html`<span class="under">${title} ·</span> ` : nothing}${this.words(line)}`;
    });
    return html`<p class="other clamped"><b>${name}</b> ${told}</p>`;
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
