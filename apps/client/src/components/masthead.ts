import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';

const RAYS = 48;

const rays = Array.from(
  { length: RAYS },
  (_, index) =>
    svg`<path d="M0 -62V${index % 4 ? (index % 2 ? -68 : -74) : -88}" transform="rotate(${(index * 360) / RAYS})" />`,
);

/** Brink's seal, above whatever a page is called. */
@customElement('brink-masthead')
export class Masthead extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      justify-items: center;
      gap: var(--space-2);
      text-align: center;
      text-wrap: balance;
    }
    svg {
      width: var(--seal, 8.5rem);
      fill: none;
      stroke: var(--brass);
      stroke-linejoin: round;
    }
    .faint {
      stroke: var(--line-strong);
    }
    .lid {
      fill: var(--ink);
      stroke-width: 1.8;
    }
    .pupil {
      fill: var(--brass);
    }
  `;

  override render(): TemplateResult {
    return html`<svg viewBox="-90 -90 180 180" aria-hidden="true">
        <g class="faint">
          ${rays}
          <circle r="52" />
          <path d="M0 52L-45 -26H45Z" />
        </g>
        <circle r="56" />
        <path d="M-42 0Q0 -40 42 0Q0 40 -42 0Z" class="lid" />
        <circle r="16" />
        <path class="pupil" d="M0 -14Q8 0 0 14Q-8 0 0 -14Z" />
      </svg>
      <slot></slot>`;
  }
}
