import type { Timeline } from '@brink/events';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { baseStyles } from '../design/styles.ts';
import { axisStyles, crowding, glyph, placeOf } from './axis.ts';
import { seekEvent } from './seek-event.ts';
import { t } from './text.ts';

/** More stars than this would run together. */
const MOST_INSANITIES = 150;

/** The timeline, with its sessions, scenes and insanities, to drag along. It fires `seek`; the slot is for buttons. */
@customElement('brink-scrubber')
export class Scrubber extends LitElement {
  static override styles = [
    baseStyles,
    axisStyles,
    css`
      /* It leaves the room that the chart above leaves for its scrollbar. */
      :host {
        overflow: hidden;
        scrollbar-gutter: stable;
        scrollbar-width: thin;
      }
      .track {
        position: relative;
        height: 3rem;
      }
      .track > svg {
        width: 100%;
        height: 1.5rem;
      }
      /* The thumb's centre, not its edge, travels from end to end. */
      input {
        position: absolute;
        inset: 0 -0.5rem;
        width: calc(100% + 1rem);
        height: 100%;
        margin: 0;
        padding-top: 0.9rem;
        appearance: none;
        background: linear-gradient(var(--line-strong) 0 0) 50% 1.85rem / calc(100% - 1rem) 3px no-repeat;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        width: 1rem;
        height: 1rem;
        appearance: none;
        background: var(--brass-bright);
        rotate: 45deg;
      }
      input::-moz-range-thumb {
        width: 1rem;
        height: 1rem;
        border: 0;
        background: var(--brass-bright);
      }
      @media (max-width: 56rem) {
        .along {
          grid-template-columns: minmax(0, 1fr);
          padding-left: var(--space-3);
        }
        .track {
          order: -1;
        }
      }
    `,
  ];

  @property({ attribute: false }) timeline!: Timeline;
  @property({ type: Number }) at = 0;
  /** What a screen reader says of the moment. */
  @property() moment = '';

  override render(): TemplateResult {
    const { from, to } = this.timeline;
    return html`<div class="along">
      <slot></slot>
      <div class="track">
        ${guard([this.timeline], () => this.marks())}
        <input
          type="range"
          aria-label=${t('replay.timeline')}
          aria-valuetext=${this.moment}
          min=${from}
          max=${to}
          .value=${live(`${this.at}`)}
          @input=${({ target }: Event) => this.dispatchEvent(seekEvent((target as HTMLInputElement).valueAsNumber))}
        />
      </div>
    </div>`;
  }

  private marks(): TemplateResult {
    const { from, to, marks, descents } = this.timeline;
    const insanities = descents.flatMap((descent) =>
      descent.marks.filter(({ kind, undone }) => kind === 'insanity' && !undone),
    );
    const spaced = new Map(
      insanities.map((mark) => [
        Math.round((placeOf(this.timeline, mark.seq) * MOST_INSANITIES) / 100),
        mark,
      ]),
    );
    const shown = [...spaced.values(), ...marks].filter(({ seq }) => seq >= from && seq <= to);
    return html`<svg class=${crowding(shown)} aria-hidden="true">
      ${shown.map((mark) => glyph(mark, placeOf(this.timeline, mark.seq), 65))}
    </svg>`;
  }
}
