import '../../components/log-lines.ts';
import '../change-list.ts';
import type { Line, LogEntry, Preview, SystemInfo, View } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ChangeRow } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { t } from '../text.ts';
import { characterChanges, innerChanges } from './character-changes.ts';
import { firstFew, type Retold, retoldActions } from './retold.ts';
import { clockRow, tableRow } from './table-changes.ts';

const FURTHER_ACTIONS = 50;

const hasChanges = ({ changes }: ChangeRow): boolean => changes.length > 0;

const linesIn = (entries: LogEntry[]): number => entries.reduce((sum, { lines }) => sum + lines.length, 0);

/** An entry with nothing to it but these lines. */
function entryOf(lines: Line[]): LogEntry {
  const blank = { seq: 0, action: 0, type: '', by: '', time: 0, clock: 0, title: '', characters: [] };
  return { ...blank, visibility: 'table', lines };
}

/** All that an undo, redo or rewind would change: the table and its minds first, and the story last. */
@customElement('brink-amend-preview')
export class AmendPreview extends LitElement {
  @property({ attribute: false }) preview!: Preview;
  @property({ attribute: false }) info!: SystemInfo;
  @property({ attribute: false }) view!: View;
  /** How many retold actions are shown whole. With none, the first few lines are. */
  @state() private unfolded = 0;

  static override styles = [
    consoleStyles,
    css`
      section {
        --gap: var(--space-2);
        padding-top: var(--space-3);
        border-top: 1px solid var(--line);
      }
      brink-log-entry {
        font-size: var(--text-s);
        --die: 1.7em;
      }
      summary {
        color: var(--paper-dim);
        font-size: var(--text-s);
      }
      .newer {
        padding-left: var(--space-3);
        border-left: 2px solid var(--brass);
      }
      li {
        overflow-wrap: anywhere;
      }
      .further {
        align-self: start;
        justify-self: start;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('preview')) this.unfolded = 0;
  }

  override render(): TemplateResult {
    const { dropped, supplied, newerRules } = this.preview;
    return html`<div class="stack">
      ${newerRules ? html`<p class="newer">${t('keeper.amend.newer-rules')}</p>` : nothing}
      ${this.renderChanges()}
      ${
        dropped.length
          ? html`<section>
              <p class="bad toned">${t('keeper.amend.dropped')}</p>
              <ul class="dim">
                ${dropped.map(({ title }) => html`<li>${title}</li>`)}
              </ul>
            </section>`
          : nothing
      }
      ${
        supplied.length
          ? html`<section class="stack" aria-labelledby="supplied">
              <h3 class="eyebrow" id="supplied">${t('keeper.amend.supplied')}</h3>
              <p class="hint">${t('keeper.amend.supplied-hint')}</p>
              <brink-log-entry
                untitled
                .entry=${entryOf(supplied.map((line) => ({ ...line, supplied: false })))}
              ></brink-log-entry>
            </section>`
          : nothing
      }
      ${this.renderRetold()}
    </div>`;
  }

  /** The mind's own fields mostly repeat the card, so they are on show only where the card has nothing to say. */
  private renderChanges(): TemplateResult {
    const { preview, info } = this;
    const { start = this.view.start } = preview.table.after;
    const characters: ChangeRow[] = [];
    const folded: ChangeRow[] = [];
    for (const { before, after } of preview.characters) {
      const name = (before ?? after)?.name ?? '';
      const changes = characterChanges(before, after, info, { seats: this.view.seats, start });
      const inner = before && after ? innerChanges(before, after, info) : [];
      if (changes.length) characters.push({ name, changes });
      if (inner.length) (changes.length ? folded : characters).push({ name, changes: inner });
    }
    const clock = clockRow(
      { clock: preview.clock.before, start: this.view.start },
      { clock: preview.clock.after, start },
    );
    const table = [clock, tableRow(preview.table, info)].filter(hasChanges);
    return html`<div>
      <brink-change-list .rows=${[...table, ...characters]}></brink-change-list>
      <p class="hint">${characters.length ? t('keeper.amend.nobody-else') : t('keeper.amend.nobody')}</p>
      ${
        folded.length
          ? html`<details>
              <summary>${t('keeper.amend.inner')}</summary>
              <brink-change-list .rows=${folded}></brink-change-list>
            </details>`
          : nothing
      }
    </div>`;
  }

  private renderRetold(): TemplateResult | typeof nothing {
    const { moreRetold } = this.preview;
    const all = retoldActions(this.preview);
    if (!all.length && !moreRetold) return nothing;
    const shown = this.unfolded ? all.slice(0, this.unfolded) : firstFew(all);
    const left = all.length - shown.length;
    const unfold = (): number => (this.unfolded += FURTHER_ACTIONS);
    return html`<section class="stack" aria-labelledby="retold">
      <h3 class="eyebrow" id="retold">${t('keeper.amend.retold')}</h3>
      ${shown.map((entry) => this.renderAction(entry))}
      ${
        left || linesIn(shown) < linesIn(all)
          ? html`<button class="small further" @click=${unfold}>
              ${left ? t('keeper.amend.more-actions', { count: left }) : t('keeper.amend.every-line')}
            </button>`
          : nothing
      }
      ${moreRetold ? html`<p class="hint">${t('keeper.amend.more-retold', { count: moreRetold })}</p>` : nothing}
    </section>`;
  }

  private renderAction(entry: Retold): TemplateResult {
    return html`<brink-log-entry compared .entry=${entry} .party=${this.view.characters}
      >${entry.restored ? html`<span class="hint">${t('keeper.amend.restored')}</span>` : nothing}</brink-log-entry
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-amend-preview': AmendPreview;
  }
}
