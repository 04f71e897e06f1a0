import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from '../design/styles.ts';
import type { Change, ChangeRow } from './changes.ts';
import { t } from './text.ts';

/** Past this many letters, the old words get a line of their own. */
const LONG = 40;

/** What changes for whom, between two states of the table. */
@customElement('brink-change-list')
export class ChangeList extends LitElement {
  @property({ attribute: false }) rows: ChangeRow[] = [];

  static override styles = [
    baseStyles,
    css`
      dl > div {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
        gap: var(--space-3);
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
      }
      @media (max-width: 30rem) {
        dl > div {
          grid-template-columns: minmax(0, 1fr);
          gap: 0;
        }
      }
      dt {
        color: var(--brass);
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      dd {
        overflow-wrap: anywhere;
      }
      .long del,
      .long ins {
        font-size: var(--text-s);
        font-weight: 400;
      }
      .long del {
        display: block;
      }
      del {
        color: var(--paper-faint);
      }
      .altered:not(.long) ins {
        display: inline-block;
      }
      .altered del,
      ins {
        text-decoration: none;
      }
      ins {
        font-weight: 600;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<dl>
      ${this.rows.map(
        ({ name, changes }) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${changes.map(renderChange)}</dd>
          </div>`,
      )}
    </dl>`;
  }
}

function renderChange({ label, before, after }: Change): TemplateResult {
  const named = label ? html`<span class="dim">${label}</span>` : nothing;
  if (before && after)
    return html`<p class="altered ${before.length > LONG ? 'long' : ''}">
      ${named} <del>${before}</del> → <ins>${after}</ins>
    </p>`;
  if (before)
    return html`<p><span class="unseen">${t('keeper.changes.gone')}</span> ${named} <del>${before}</del></p>`;
  return html`<p>${named} ${after ? html`<ins>+ ${after}</ins>` : nothing}</p>`;
}
