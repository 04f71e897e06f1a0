import type { Line, LogEntry, Visibility } from '@brink/events';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../design/icons.ts';
import { language } from '../shell/language.ts';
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

const changeMark = (key: 'ui.log.was' | 'ui.log.now'): TemplateResult =>
  html`<small class="change">${t(key)}</small>`;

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

const isAmended = ({ undone, formerTitle, lines }: LogEntry): boolean =>
  !undone && (formerTitle !== undefined || lines.some((line) => line.undone || line.amended));

/**
 * One entry of the log as it now stands: its title and its lines, under each character's name. What an amendment
 * replaced is behind a mark. The slot is for buttons.
 */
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
      .change {
        flex: none;
        color: var(--paper-dim);
        font-size: 0.85em;
        font-style: italic;
      }
      blockquote {
        margin: 0.3em 0 0;
        padding-left: 0.7em;
        border-left: 2px solid var(--brass);
        font-style: italic;
        white-space: pre-wrap;
      }
      p {
        margin: 0.2em 0 0;
      }
      .amended {
        display: flex;
        align-items: center;
        gap: 0.3em;
        min-width: 44px;
        min-height: 44px;
        margin-block: calc((1.5em - 44px) / 2);
        padding: 0 0.5em 0 0;
        position: relative;
        border: 0;
        background: none;
        color: var(--paper-dim);
        font: inherit;
        font-size: 0.85em;
        font-style: italic;
        cursor: pointer;
      }
      .amended:hover {
        color: var(--brass);
      }
      .amended:focus-visible {
        outline: 2px solid var(--brass-bright);
        outline-offset: -2px;
      }
      .icon {
        width: 0.9em;
        height: 0.9em;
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
  /** Shows what was replaced beside what stands, with no mark to open, as in a preview. */
  @property({ type: Boolean }) compared = false;
  /** For the name of someone who was taken out before they had a line. */
  @property({ attribute: false }) party: readonly { id: string; name: string }[] = [];
  @state() private shown = FIRST_LINES;
  @state() private opened = false;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('entry')) return;
    const was = changed.get('entry');
    if (was?.seq !== this.entry?.seq) this.shown = FIRST_LINES;
    if (was?.action !== this.entry?.action) this.opened = false;
  }

  override render(): TemplateResult | typeof nothing {
    const { entry } = this;
    if (!entry) return nothing;
    const { title, formerTitle, text, undone } = entry;
    const showsFormer = this.opened || this.compared;
    const lines = undone || showsFormer ? entry.lines : entry.lines.filter((line) => !line.undone);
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
      ${isAmended(entry) && !this.compared ? this.amendedMark(title) : nothing}
      ${
        showsFormer && formerTitle !== undefined
          ? html`<p class="line undone">
              <span class="told">${formerTitle}</span>${changeMark('ui.log.was')}
            </p>`
          : nothing
      }
      ${text ? html`<blockquote class=${undone ? 'undone' : ''}>${text}</blockquote>` : nothing}
      ${
        lines.length > 0
          ? html`<ul>
              ${runsOf(lines.slice(0, this.shown)).map((run) => this.run(entry, run))}
            </ul>`
          : nothing
      }
      ${this.spared(entry)}
      ${
        left > 0
          ? html`<button class="further" @click=${() => (this.shown += FURTHER_LINES)}>
              ${t('ui.log.further', { count: Math.min(left, FURTHER_LINES), total: lines.length })}
            </button>`
          : nothing
      }`;
  }

  private amendedMark(title: string): TemplateResult {
    return html`<button
      class="amended"
      part="amended"
      aria-label=${t('ui.log.amended-named', { title })}
      aria-expanded=${this.opened}
      @click=${() => (this.opened = !this.opened)}
    >
      ${icon(this.opened ? 'down' : 'forward')} ${t('ui.log.amended')}
    </button>`;
  }

  private spared({ spared = [], lines, undone }: LogEntry): TemplateResult | typeof nothing {
    if (undone || !spared.length) return nothing;
    const names = spared.flatMap(
      (id) =>
        this.party.find((each) => each.id === id)?.name ??
        lines.find(({ character }) => character === id)?.name ??
        [],
    );
    return html`<p class="soft" part="spared">
      ${
        names.length === spared.length
          ? t('ui.log.spared', { names: language.list(names), count: names.length })
          : t('ui.log.spared-unnamed', { count: spared.length })
      }
    </p>`;
  }

  private run(entry: LogEntry, run: Line[]): TemplateResult {
    const { name, visibility } = run[0]!;
    return html`<li class="name">
        ${name} ${visibility === entry.visibility ? nothing : hiddenMark(visibility)}
      </li>
      ${run.map((line) => this.line(entry, line))}`;
  }

  private line(entry: LogEntry, line: Line): TemplateResult {
    const marked = !entry.undone && (this.opened || this.compared) && (line.undone || line.amended);
    return html`<li class="line ${line.undone || entry.undone ? 'undone' : ''}">
      ${this.telling(line)} ${marked ? changeMark(line.undone ? 'ui.log.was' : 'ui.log.now') : nothing}
      ${this.lineEnd?.(line, entry)}
    </li>`;
  }

  private telling(line: Line): TemplateResult {
    if (line.kind === 'roll')
      return html`<brink-roll class="told" .line=${line} ?still=${!this.fresh}></brink-roll>`;
    if (line.kind === 'choice')
      return html`<span class="told">
        <span class="soft">${line.label} ·</span> <b>${line.outcome}</b>
        ${line.supplied ? html`<small class="mark">${t('ui.log.chosen-by-brink')}</small>` : nothing}
      </span>`;
    return html`<span class="told ${line.tone}">${toneSign(line.tone)} ${line.text}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-log-entry': LogLines;
  }
}
