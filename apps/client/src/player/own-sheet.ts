import '../components/notice.ts';
import type { Field, Values } from '@brink/events';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fetchSystem, messageOf } from '../connection/http.ts';
import { sharedStyles } from '../design/styles.ts';
import { factsOf } from './sheet-facts.ts';
import { t } from './text.ts';

/** A character's sheet, to read. */
@customElement('brink-own-sheet')
export class OwnSheet extends LitElement {
  @property() system = '';
  @property({ attribute: false }) sheet: Values = {};
  @state() private fields: Field[] | null = null;
  @state() private fault = '';

  static override styles = [
    sharedStyles,
    css`
      dl {
        margin: 0 0 var(--space-3);
      }
      dl div {
        display: flex;
        justify-content: space-between;
        gap: var(--space-3);
        padding-block: var(--space-1);
        border-bottom: 1px solid var(--line);
      }
      dd {
        margin: 0;
        font-weight: 600;
        text-align: end;
      }
    `,
  ];

  protected override firstUpdated(): void {
    fetchSystem(this.system).then(
      ({ sheet }) => (this.fields = sheet),
      (error: unknown) => (this.fault = messageOf(error)),
    );
  }

  override render(): TemplateResult {
    if (this.fault) return html`<p class="fault" role="alert">${this.fault}</p>`;
    if (!this.fields) return html`<brink-notice kind="loading">${t('player.sheet.fetching')}</brink-notice>`;
    return html`<dl>
        ${factsOf(this.fields, this.sheet).map(
          ({ field, text }) =>
            html`<div>
              <dt class="dim">${field.label}</dt>
              <dd class="figures">${text}</dd>
            </div>`,
        )}
      </dl>
      <p class="hint">${t('player.sheet.hint')}</p>`;
  }
}
