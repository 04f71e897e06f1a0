import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { t } from './text.ts';
import { hostToasts } from './toast.ts';

/**
 * A modal, open for as long as it is rendered: `<brink-dialog heading="…" @close=${…}>`. On a phone it is a sheet.
 * `close` asks its owner to stop rendering it. `--dialog-width` widens it, `--dialog-top` pins its top;
 * a child with `autofocus` gets the focus.
 */
@customElement('brink-dialog')
export class Dialog extends LitElement {
  @property() heading = '';
  @query('dialog', true) private dialog!: HTMLDialogElement;
  private opener: Element | null = null;

  static override styles = [
    sharedStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: min(var(--dialog-width, 30rem), 100vw - 2rem);
        max-width: none;
        max-height: 90dvh;
        margin-top: var(--dialog-top, auto);
        padding: 0;
        border: 1px solid var(--line-strong);
        border-radius: var(--radius);
        background: var(--ink-raised);
        box-shadow: var(--shadow);
        color: var(--paper);
        overscroll-behavior: contain;
        text-align: start;
      }
      ::backdrop {
        background: var(--veil);
      }
      .top {
        position: sticky;
        z-index: 1;
        top: 0;
        display: flex;
        align-items: center;
        padding: var(--space-2) var(--space-2) var(--space-2) var(--space-5);
        border-bottom: 1px solid var(--line);
        background: inherit;
      }
      h2 {
        flex: 1;
        font-size: var(--text-l);
        text-wrap: balance;
      }
      .body {
        padding: var(--space-4) var(--space-5) var(--space-5);
      }
      @media (max-width: 34rem) {
        dialog {
          width: 100vw;
          margin-block: auto 0;
          border-width: 1px 0 0;
        }
        .top {
          padding-left: var(--space-4);
        }
        .body {
          padding-inline: var(--space-4);
        }
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    this.opener = document.activeElement;
    while (this.opener?.shadowRoot?.activeElement) this.opener = this.opener.shadowRoot.activeElement;
    this.dialog.showModal();
    hostToasts(this.dialog, true);
    const first = this.querySelector<HTMLElement & Partial<LitElement>>('[autofocus]');
    // A component has nothing to focus until it has rendered.
    await first?.updateComplete;
    first?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.hasUpdated) return;
    hostToasts(this.dialog, false);
    // Browsers give the focus back when a dialog is closed, but not when it is removed.
    queueMicrotask(() => (this.opener as HTMLElement | null)?.focus());
  }

  override render(): TemplateResult {
    return html`<dialog
      aria-labelledby="heading"
      @close=${() => this.dispatchEvent(new Event('close'))}
      @mousedown=${this.closeFromBackdrop}
    >
      <div class="top">
        <h2 id="heading">${this.heading}</h2>
        <button class="quiet" aria-label=${t('ui.dialog.close')} @click=${() => this.dialog.close()}>
          ${icon('close')}
        </button>
      </div>
      <div class="body"><slot></slot></div>
    </dialog>`;
  }

  private closeFromBackdrop({ target, clientX: x, clientY: y }: MouseEvent): void {
    const { left, right, top, bottom } = this.dialog.getBoundingClientRect();
    if (target === this.dialog && (x < left || x > right || y < top || y > bottom)) this.dialog.close();
  }
}
