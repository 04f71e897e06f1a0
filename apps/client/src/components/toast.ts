import type { Tone } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { t } from './text.ts';

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  tone?: Tone;
  action?: { label: string; run: () => void };
}

@customElement('brink-toasts')
class Toasts extends LitElement {
  @state() private shown: Toast[] = [];
  @state() private spoken: { text: string }[] = [];

  static override styles = [
    sharedStyles,
    css`
      .toasts {
        position: fixed;
        z-index: 10;
        inset: auto var(--space-3) var(--space-4);
        display: grid;
        justify-content: center;
        gap: var(--space-2);
        pointer-events: none;
      }
      .toast {
        display: flex;
        align-items: center;
        gap: var(--space-2);
        max-width: 32rem;
        padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
        border: 1px solid var(--line-strong);
        border-left: 3px solid var(--tone);
        border-radius: var(--radius);
        background: var(--ink-high);
        box-shadow: var(--shadow);
        color: var(--paper);
        animation: rise var(--slow) var(--ease);
      }
      p {
        flex: 1;
      }
      button {
        pointer-events: auto;
      }
      @keyframes rise {
        from {
          translate: 0 1rem;
        }
      }
    `,
  ];

  show(toast: Toast): void {
    this.shown = [...this.shown.filter(({ text }) => text !== toast.text), toast].slice(-MOST_SHOWN);
    setTimeout(() => this.dismiss(toast), SHOWN_MS);
  }

  speak(text: string): void {
    this.spoken = [...this.spoken, { text }].slice(-MOST_SHOWN);
  }

  private dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  override render(): TemplateResult {
    return html`<div class="toasts" aria-live="polite">
        ${repeat(
          this.shown,
          (toast) => toast,
          (toast) => this.renderToast(toast),
        )}
      </div>
      <div class="unseen" aria-live="polite" data-announcer>
        ${repeat(
          this.spoken,
          (said) => said,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>`;
  }

  private renderToast(toast: Toast): TemplateResult {
    const { text, tone = 'plain', action } = toast;
    return html`<div class="toast ${tone}" @click=${() => this.dismiss(toast)}>
      <p>${text}</p>
      ${action ? html`<button class="small" @click=${action.run}>${action.label}</button>` : nothing}
      <button class="quiet small" aria-label=${t('ui.toast.dismiss')}>${icon('close')}</button>
    </div>`;
  }
}

// A live region must be in the page before its text changes.
const toasts = document.body.appendChild(new Toasts());
const modals: HTMLElement[] = [];

/** A modal dialog covers the page and makes it inert, so toasts move into it for as long as it is open. */
export function hostToasts(modal: HTMLElement, open: boolean): void {
  if (modals.includes(modal)) modals.splice(modals.indexOf(modal), 1);
  if (open) modals.push(modal);
  const parent = modals.at(-1) ?? document.body;
  if (toasts.parentNode !== parent) parent.append(toasts);
}

/** Shows a passing message, which screen readers also speak. */
export const toast = (text: string, options: Omit<Toast, 'text'> = {}): void =>
  toasts.show({ text, ...options });

/** Has screen readers speak `text`, and shows nothing. */
export const announce = (text: string): void => toasts.speak(text);
