import type { Preview } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from '../design/styles.ts';
import { say } from '../shell/language.ts';
import { type Change, changesBetween } from './changes.ts';
import { t } from './text.ts';
import { namesOf } from './wording.ts';

/** What changes for whom, between two states of the table. */
@customElement('brink-change-list')
export class ChangeList extends LitElement {
  @property({ attribute: false }) difference!: Pick<Preview, 'characters' | 'clock'>;
  /** What to say of the characters whose cards stay as they are. */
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
    const time = { before: say(clockOf(clock.before)), after: say(clockOf(clock.after)) };
    const rows = characters.map(({ before, after }) => ({
      name: (before ?? after)?.name ?? '',
      changes: changesBetween(before, after),
    }));
    const same = rows.filter(({ changes }) => !changes.length);
    return html`<dl>
      ${clock.before === clock.after ? nothing : this.renderRow(t('keeper.common.clock'), [time])}
      ${rows.map(({ name, changes }) => (changes.length ? this.renderRow(name, changes) : nothing))}
      ${same.length ? this.renderRow(namesOf(same), [{ label: this.unchanged }]) : nothing}
    </dl>`;
  }

  private renderRow(name: string, changes: Change[]): TemplateResult {
    return html`<div>
      <dt>${name}</dt>
      <dd>${changes.map(renderChange)}</dd>
    </div>`;
  }
}

function renderChange({ label, before, after }: Change): TemplateResult {
  const named = label ? html`<span class="dim">${label}</span>` : nothing;
  if (before && after)
    return html`<p class="altered">${named} <del>${before}</del> → <ins>${after}</ins></p>`;
  if (before)
    return html`<p><span class="unseen">${t('keeper.changes.gone')}</span> ${named} <del>${before}</del></p>`;
  return html`<p>${named} ${after ? html`<ins>+ ${after}</ins>` : nothing}</p>`;
}
