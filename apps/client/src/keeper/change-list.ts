import type { Preview } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { clockText } from '../components/game-clock.ts';
import { baseStyles } from '../design/styles.ts';
import { type Change, changesBetween } from './changes.ts';

/** What changes for whom, between two states of the table. */
@customElement('brink-change-list')
export class ChangeList extends LitElement {
  @property({ attribute: false }) difference!: Pick<Preview, 'characters' | 'clock'>;
  /** What to say of a character whose card stays as it is. */
  @property() unchanged = '';

  static override styles = [
    baseStyles,
    css`
      dl > div {
        display: grid;
        grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        gap: var(--space-3);
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
      }
      dt {
        color: var(--brass);
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      del {
        color: var(--paper-faint);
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
    const { clock, characters } = this.difference;
    const time = { before: clockText(clock.before), after: clockText(clock.after) };
    return html`<dl>
      ${clock.before === clock.after ? nothing : this.renderRow('The clock', [time])}
      ${characters.map(({ before, after }) =>
        this.renderRow((before ?? after)?.name ?? '', changesBetween(before, after)),
      )}
    </dl>`;
  }

  private renderRow(name: string, changes: Change[]): TemplateResult {
    return html`<div>
      <dt>${name}</dt>
      <dd>${changes.length ? changes.map(renderChange) : html`<p class="dim">${this.unchanged}</p>`}</dd>
    </div>`;
  }
}

function renderChange({ label, before, after }: Change): TemplateResult {
  const named = label ? html`<span class="dim">${label}</span>` : nothing;
  if (before && after)
    return html`<p class="altered">${named} <del>${before}</del> → <ins>${after}</ins></p>`;
  if (before) return html`<p><span class="unseen">No longer:</span> ${named} <del>${before}</del></p>`;
  return html`<p>${named} ${after ? html`<ins>+ ${after}</ins>` : nothing}</p>`;
}
