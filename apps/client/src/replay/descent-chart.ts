import type { CharacterView, Descent, GaugeSample, Timeline, TimelineMark } from '@brink/events';
import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { baseStyles } from '../design/styles.ts';
import { axisStyles, crowding, glyph, placeOf } from './axis.ts';
import { seekEvent } from './seek-event.ts';
import { t } from './text.ts';

/** A pointer this near a mark, in pixels, means that mark. */
const SNAP = 10;
const LEGEND = ['horror', 'insanity', 'recovery', 'session', 'scene'] as const;

const soundingAt = ({ soundings }: Descent, seq: number): GaugeSample | undefined =>
  soundings.findLast((sounding) => sounding.seq <= seq);

function describe(descent: Descent, seq: number, reading = t('replay.descent.not-yet')): string {
  const marks = descent.marks.filter((mark) => mark.seq === seq);
  const titles = marks.map(({ title, undone }) => (undone ? t('replay.descent.undone', { title }) : title));
  return [reading, ...titles].join(' · ');
}

/** The descent: a lane for each mind, with its horrors marked. It fires `seek`. */
@customElement('brink-descent-chart')
export class DescentChart extends LitElement {
  static override styles = [
    baseStyles,
    axisStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-1);
        min-height: 0;
      }
      .top,
      .legend,
      .legend li {
        display: flex;
        align-items: center;
        gap: 0 var(--space-3);
      }
      .top,
      .legend {
        flex-wrap: wrap;
      }
      .readout {
        flex: 1;
        overflow: hidden;
        font-size: var(--text-s);
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .legend li {
        gap: var(--space-1);
      }
      .legend li > svg {
        width: 12px;
        height: 20px;
      }
      .lanes {
        overflow: hidden auto;
        scrollbar-gutter: stable;
        scrollbar-width: thin;
      }
      .who {
        display: flex;
        justify-content: space-between;
        gap: 0 var(--space-2);
        font-size: var(--text-s);
        line-height: 1.15;
        white-space: nowrap;
      }
      .who span {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .who b {
        color: var(--brass-bright);
      }
      .lane {
        position: relative;
        height: clamp(1.75rem, 15rem / var(--lanes), 9rem);
        border-bottom: 1px solid var(--line);
        cursor: pointer;
      }
      .lane:focus-visible {
        outline-offset: -2px;
      }
      .lane > svg {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      .cursor {
        stroke: var(--brass-bright);
        pointer-events: none;
        will-change: transform;
      }
      .depth {
        fill: url(#fade);
      }
      stop {
        stop-color: var(--brass);
      }
      .course {
        fill: none;
        stroke: var(--brass);
        stroke-width: 1.5;
        vector-effect: non-scaling-stroke;
      }

      .dense .course {
        stroke-width: 0.75;
      }
      @media (max-width: 56rem) {
        .who {
          flex-direction: column;
          font-size: var(--text-xs);
        }
        .lane {
          min-height: 2.5rem;
        }
        .readout {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) timeline!: Timeline;
  @property({ type: Number }) at = 0;
  /** The one character to chart; empty for all. */
  @property() character = '';
  /** The characters at `at`. A thinned timeline only knows their readings roughly. */
  @property({ attribute: false }) party: CharacterView[] = [];
  @state() private readout = '';

  override render(): TemplateResult {
    const descents = this.timeline.descents.filter(({ id }) => !this.character || id === this.character);
    this.style.setProperty('--lanes', `${descents.length}`);
    return html`<div class="top">
        <h2 class="eyebrow">${t('replay.descent.heading')}</h2>
        <p class="readout dim">${this.readout}</p>
        <ul class="legend hint">
          ${LEGEND.map((kind) => html`<li><svg aria-hidden="true">${glyph({ kind })}</svg>${t(`replay.legend.${kind}`)}</li>`)}
        </ul>
      </div>
      <div class="lanes">${descents.map((descent) => this.lane(descent))}</div>`;
  }

  private lane(descent: Descent): TemplateResult {
    const { from, to } = this.timeline;
    const card = this.party.find(({ id }) => id === descent.id)?.card;
    const reading = card?.gauge
      ? t('replay.descent.gauge', { label: card.gauge.label, reading: card.gauge.text })
      : card?.word;
    const place = `${placeOf(this.timeline, this.at)}%`;
    return html`<div class="along">
      <p class="who"><span>${descent.name}</span><b class="figures">${reading}</b></p>
      <div
        class="lane"
        role="slider"
        tabindex="0"
        aria-label=${t('replay.descent.lane', { name: descent.name })}
        aria-valuemin=${from}
        aria-valuemax=${to}
        aria-valuenow=${this.at}
        aria-valuetext=${describe(descent, this.at, reading)}
        @click=${(event: MouseEvent) => this.dispatchEvent(seekEvent(this.pointedAt(descent, event)))}
        @mousemove=${(event: MouseEvent) => this.readOut(descent, this.pointedAt(descent, event))}
        @mouseleave=${() => (this.readout = '')}
        @keydown=${(event: KeyboardEvent) => this.leap(descent.marks, event)}
      >
        ${guard([descent], () => this.drawing(descent))}
        <svg class="cursor" aria-hidden="true"><line x1=${place} x2=${place} y2="100%" /></svg>
      </div>
    </div>`;
  }

  private drawing(descent: Descent): TemplateResult {
    const { soundings, marks } = descent;
    // Each lane spans its own mind's range, so that a descent shows even on a wide scale.
    const levels = soundings.map(({ level }) => level);
    const high = Math.max(...levels);
    const span = Math.max(0.25, high - Math.min(...levels));
    const depth = (level = high): number => Math.round(16 + ((high - level) / span) * 68);
    const start = placeOf(this.timeline, soundings[0]?.seq ?? this.timeline.to);
    const steps = soundings.map(({ seq, level }) => `H${placeOf(this.timeline, seq)}V${depth(level)}`);
    const course = `M${start} ${depth(levels[0])}${steps.join('')}H100`;
    const onTop = marks.toSorted(
      (one, other) => Number(one.kind !== 'horror') - Number(other.kind !== 'horror'),
    );
    return svg`<svg class=${soundings.length > 300 ? 'dense' : ''} viewBox="0 0 100 100"  preserveAspectRatio="none" aria-hidden="true">
        <linearGradient id="fade" x2="0" y2="1"><stop stop-opacity=".3" /><stop offset="1" stop-opacity=".04" /></linearGradient>
        <path class="depth" d="${course}V100H${start}z" /><path class="course" d=${course} />
      </svg>
      <svg class=${crowding(marks)} aria-hidden="true">
        ${onTop.map((mark) => glyph(mark, placeOf(this.timeline, mark.seq), depth(soundingAt(descent, mark.seq)?.level)))}
      </svg>`;
  }

  private readOut(descent: Descent, seq: number): void {
    const text = soundingAt(descent, seq)?.text;
    const reading = text && this.timeline.thinned ? t('replay.descent.roughly', { reading: text }) : text;
    this.readout = `${descent.name} · ${describe(descent, seq, reading)}`;
  }

  private pointedAt({ marks }: Descent, { currentTarget, clientX }: MouseEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const { from, to } = this.timeline;
    const exact = from + Math.min(1, Math.max(0, (clientX - left) / width)) * (to - from);
    const away = ({ seq }: TimelineMark): number => Math.abs(seq - exact);
    const [nearest] = marks.toSorted((one, other) => away(one) - away(other));
    return nearest && away(nearest) <= (SNAP * (to - from)) / width ? nearest.seq : Math.round(exact);
  }

  private leap(marks: TimelineMark[], event: KeyboardEvent): void {
    const { from, to } = this.timeline;
    const earlier = marks.findLast(({ seq }) => seq < this.at)?.seq ?? from;
    const later = marks.find(({ seq }) => seq > this.at)?.seq ?? to;
    const seq = {
      ArrowLeft: earlier,
      ArrowDown: earlier,
      ArrowRight: later,
      ArrowUp: later,
      Home: from,
      End: to,
    }[event.key];
    if (seq === undefined) return;
    event.preventDefault();
    this.dispatchEvent(seekEvent(seq));
  }
}
