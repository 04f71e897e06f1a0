import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { t } from './text.ts';
import { toast } from './toast.ts';

/** `<brink-copy-link .link label="Invitation">` */
@customElement('brink-copy-link')
export class CopyLink extends LitElement {
  @property() link = '';
  @property() label = t('ui.link.label');
  @query('input', true) private input!: HTMLInputElement;

  static override styles = [
    sharedStyles,
    css`
      .line {
        display: flex;
        gap: var(--space-2);
      }
      input {
        color: var(--paper-dim);
        font-size: var(--text-s);
        text-overflow: ellipsis;
      }
      button {
        flex: none;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<div class="line">
      <input readonly aria-label=${this.label} .value=${this.link} @focus=${() => this.input.select()} />
      <button type="button" aria-label=${t('ui.link.copy-named', { label: this.label })} @click=${this.copy}>
        ${icon('copy')} ${t('ui.link.copy')}
      </button>
    </div>`;
  }

  /** Over plain http there is no `navigator.clipboard`, and this is the only way. */
  private copy(): void {
    this.input.select();
    toast(document.execCommand('copy') ? t('ui.link.copied') : t('ui.link.selected'));
  }
}
