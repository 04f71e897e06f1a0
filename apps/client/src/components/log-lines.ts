import type { Line, LogEntry, Visibility } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import './roll-working.ts';
import { t } from './text.ts';
import { toneSign, toneStyles } from './tone-signs.ts';

const FIRST_LINES = 24;
const FURTHER_LINES = 100;

function hiddenMark(visibility: Visibility | undefined): TemplateResult | typeof nothing {
  if (!visibility || visibility === 'table') return nothing;
  return html`<small class="mark"
    >${t(visibility === 'keeper' ? 'ui.log.keeper-only' : 'ui.log.private')}</small
  >`;
}

/** Splits `lines` wherever the character, or who may see it, changes. */
function runsOf(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0]?.character === line.character && run[0].visibility === line.visibility) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** One entry of the log: its title and its lines, under each character's name. The slot is for buttons. */
@customElement('brink-log-entry')
export class LogLines extends LitElement {
  static override styles = [
    toneStyles,
    css`
      :host {
        display: block;
        overflow-wrap: anywhere;
      }
      .head,
      .line {
        display: flex;
        align-items: center;
        gap: 0.2em 0.5em;
      }
      .head {
        flex-wrap: wrap;
      }
      .title {
        flex: 1 1 8em;
        font: 600 1.15em / 1.2 var(--font-display);
        font-variant-numeric: lining-nums;
      }
      ul {
        display: grid;
        gap: 0.2em;
        margin: 0.2em 0 0;
        padding: 0;
        list-style: none;
      }
      .name {
        margin-top: 0.2em;
        color: var(--brass);
        font-weight: 600;
      }
      .line {
        padding-left: 0.7em;
      }
      .alone {
        padding-left: 0;
      }
      .told {
        flex: 1;
        min-width: 0;
      }
      .soft,
      .undone,
      .undone * {
        --good: var(--paper-dim);
        --bad: var(--paper-dim);
        --dire: var(--paper-dim);
        color: var(--paper-dim);
      }
      .undone.title,
      .undone .told {
        text-decoration: line-through;
      }
      .mark {
        flex: none;
        padding: 0 0.4em;
        border: 1px dashed;
        border-radius: 0.2em;
        color: var(--paper-dim);
        font-size: 0.85em;
        font-weight: 400;
        white-space: nowrap;
      }
      blockquote {
        margin: 0.3em 0 0;
        padding-left: 0.7em;
        border-left: 2px solid var(--brass);
        font-style: italic;
        white-space: pre-wrap;
      }
      .further {
        min-height: 2.2em;
        border: 0;
        background: none;
        color: var(--brass);
        font: inherit;
        text-decoration: underline;
        cursor: pointer;
      }
    `,
  ];

  @property({ attribute: false }) entry?: LogEntry;
  /** What to put at the end of each line, such as a button that takes that roll back. */
  @property({ attribute: false }) lineEnd?: (line: Line, entry: LogEntry) => unknown;
  /** The entry has just landed, so its dice tumble. */
  @property({ type: Boolean }) fresh = false;
  /** Leaves out the title, for an answer shown under its action. */
  @property({ type: Boolean }) untitled = false;
  @state() private shown = FIRST_LINES;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('entry') && changed.get('entry')?.seq !== this.entry?.seq) this.shown = FIRST_LINES;
  }

  override render(): TemplateResult | typeof nothing {
    const { entry } = this;
    if (!entry) return nothing;
    const { title, text, lines, undone } = entry;
    const left = lines.length - this.shown;
    return html`<div class="head" part="head">
        ${
          this.untitled
            ? nothing
            : html`<span class="title ${undone ? 'undone' : ''}" part="title">${title}</span>
                ${hiddenMark(entry.visibility)}
                ${undone ? html`<small class="mark">${t('ui.log.undone')}</small>` : nothing}`
        }
        <slot></slot>
      </div>
      ${text ? html`<blockquote class=${undone ? 'undone' : ''}>${text}</blockquote>` : nothing}
      ${
        lines.length > 0
          ? html`<ul>
              ${runsOf(lines.slice(0, this.shown)).map((run) => this.run(entry, run))}
            </ul>`
          : nothing
      }
      ${
        left > 0
          ? html`<button class="further" @click=${() => (this.shown += FURTHER_LINES)}>
              ${t('ui.log.further', { count: Math.min(left, FURTHER_LINES), total: lines.length })}
            </button>`
          : nothing
      }`;
  }

  private run(entry: LogEntry, run: Line[]): TemplateResult {
    const { name, visibility } = run[0]!;
    const mark = visibility === entry.visibility ? nothing : hiddenMark(visibility);
    const needsNoHeading =
      mark === nothing && run.every((line) => line.kind === 'note' && line.text.includes(name));
    return html`${needsNoHeading ? nothing : html`<li class="name">${name} ${mark}</li>`}
    ${run.map((line) => this.line(entry, line, needsNoHeading))}`;
  }

  private line(entry: LogEntry, line: Line, alone: boolean): TemplateResult {
    return html`<li class="line ${alone ? 'alone' : ''} ${line.undone || entry.undone ? 'undone' : ''}">
      ${this.telling(line)}
      ${line.undone && !entry.undone ? html`<small class="mark">${t('ui.log.undone')}</small>` : nothing}
      ${this.lineEnd?.(line, entry)}
    </li>`;
  }

  private telling(line: Line): TemplateResult {
    if (line.kind === 'roll')
      return html`<brink-roll class="told" .line=${line} ?still=${!this.fresh}></brink-roll>`;
    if (line.kind === 'choice')
      return html`<span class="told"><span class="soft">${line.label} ·</span> <b>${line.outcome}</b></span>`;
    return html`<span class="told ${line.tone}">${toneSign(line.tone)} ${line.text}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-log-entry': LogLines;
  }
}
