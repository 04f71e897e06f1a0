import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from '../design/icons.ts';
import { baseStyles } from '../design/styles.ts';

const ICONS = { empty: 'moon', loading: 'eye', error: 'warning' } as const;

/** An empty, loading or failed place: `<brink-notice kind="error" heading="…">why, and what to do</brink-notice>`. */
@customElement('brink-notice')
export class Notice extends LitElement {
  @property({ reflect: true }) kind: keyof typeof ICONS = 'empty';
  @property() heading = '';
  /** It stands for the whole page. */
  @property({ type: Boolean, reflect: true }) page = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        padding: var(--space-5) var(--space-4);
        text-align: center;
      }
      :host([page]) {
        box-sizing: border-box;
        min-height: 80dvh;
      }
      .notice {
        display: grid;
        justify-items: center;
        gap: var(--space-2);
        max-width: 28rem;
      }
      .icon {
        width: 2em;
        height: 2em;
        color: var(--brass);
        stroke-width: 1;
      }
      :host([kind='error']) .icon {
        color: var(--dire);
      }
      :host([kind='loading']) .icon {
        animation: breathe 1.1s ease-in-out infinite alternate;
      }
      h1 {
        font-size: var(--text-xl);
      }
      .display {
        font-size: var(--text-l);
      }
      @keyframes breathe {
        to {
          opacity: 0.25;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const heading = this.page ? html`<h1>${this.heading}</h1>` : html`<p class="display">${this.heading}</p>`;
    return html`<div class="notice" role=${this.kind === 'error' ? 'alert' : 'status'}>
      ${icon(ICONS[this.kind])} ${this.heading ? heading : nothing}
      <div class="dim"><slot></slot></div>
      <slot name="action"></slot>
    </div>`;
  }
}
