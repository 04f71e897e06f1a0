import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { encode } from 'uqr';
import { t } from './text.ts';

/** `<brink-qr-code .text label="…">`, as wide as its box. */
@customElement('brink-qr-code')
export class QrCode extends LitElement {
  @property() text = '';
  @property() label = t('ui.qr-code');

  static override styles = css`
    :host,
    svg {
      display: block;
    }
    svg {
      border-radius: var(--radius);
      background: var(--paper);
      fill: var(--ink-deep);
    }
  `;

  override render(): TemplateResult {
    const { data, size } = encode(this.text, { border: 4 });
    const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
    return html`<svg
      role="img"
      aria-label=${this.label}
      viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges"
    >
      <path d=${path} />
    </svg>`;
  }
}
