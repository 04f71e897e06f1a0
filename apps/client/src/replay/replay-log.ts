import type { Line, LogEntry } from '@brink/events';
import { folded, searchWords } from '@brink/rules/client';
import { clockOf, plainLine } from '@brink/rules/words';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import '../components/notice.ts';
import { GRAVITY, toneSign, toneStyles } from '../components/tone-signs.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { baseStyles } from '../design/styles.ts';
import { language, say } from '../shell/language.ts';
import { LogWindow } from './log-window.ts';
import { replayLogStyles } from './replay-log.styles.ts';
import { type Filter, search } from './search.ts';
import { seekEvent } from './seek-event.ts';
import { t } from './text.ts';

/** More is loaded once the end of what is held is this many rows away. */
const ROWS_AHEAD = 20;

/** The line that best stands for an entry: one that was searched for, else the gravest and last. */
function tellingLine({ lines }: LogEntry, { q, character }: Filter): Line | undefined {
  const words = searchWords(q);
  const sought = (line: Line): number =>
    words.filter((word) => folded(`${line.name} ${say(plainLine(line))}`).includes(word)).length;
  let [best, most]: [Line | undefined, number] = [undefined, 0];
  for (const line of lines) {
    const weight = (line.character === character ? 1000 : 0) + sought(line) * 4 + GRAVITY[line.tone];
    if (weight >= most) [best, most] = [line, weight];
  }
  return best;
}

/** A note is a whole sentence about its character. A roll or a choice needs the name beside it. */
function gistOf(line: Line): string {
  const wording = say(plainLine(line));
  return line.kind === 'note' ? wording : `${line.name} · ${wording}`;
}

/** The log, a row for each entry, holding only the rows near the view. It fires `seek`. */
@customElement('brink-replay-log')
export class ReplayLog extends LitElement {
  static override styles = [baseStyles, toneStyles, replayLogStyles];

  @property({ attribute: false }) connection!: TableConnection;
  @property({ attribute: false }) filter!: Filter;
  /** The entry being shown. */
  @property({ type: Number }) at = 0;
  /** The live game's last entry. */
  @property({ type: Number }) head = 0;
  /** Changes when entries already shown may read differently, as after an undo. */
  @property({ type: Number }) edition = 0;
  @query('.scroller', true) private scroller!: HTMLElement;

  private readonly window = new LogWindow(
    (...page) => search(this.connection, this.filter, ...page),
    () => this.requestUpdate(),
  );
  private drawn: LogEntry[] = [];
  private scrolled = 0;
  private reveal = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const moved = changed.has('at');
    if (changed.has('head') && this.hasUpdated) this.window.grown();
    const reopen =
      changed.has('filter') ||
      changed.has('edition') ||
      (moved && (this.window.busy || !this.window.covers(this.at)));
    if (reopen) void this.window.openAt(this.at);
    this.reveal ||= moved || reopen;
    if (this.hasUpdated) this.scrolled = this.scroller.scrollTop;
  }

  override render(): TemplateResult {
    const { entries, busy, fault } = this.window;
    const notice = fault
      ? html`<brink-notice kind="error" heading=${t('replay.log.failed')}
          >${fault}<button slot="action" class="retry" @click=${() => this.window.openAt(this.at)}>
            ${t('replay.log.retry')}
          </button></brink-notice
        >`
      : busy
        ? html`<brink-notice kind="loading" heading=${t('replay.log.searching')}></brink-notice>`
        : html`<brink-notice heading=${t('replay.log.no-match')}
            >${t('replay.log.no-match-hint')}</brink-notice
          >`;
    // One row takes the Tab key, and the arrows move among them.
    const tabStop = entries.findLast(({ seq }) => seq <= this.at) ?? entries[0];
    return html`<div class="scroller" aria-busy=${busy} @scroll=${this.loadAhead} @keydown=${this.moveFocus}>
      <ol>
        ${repeat(
          entries,
          ({ seq }) => seq,
          (entry) =>
            guard([entry, entry.seq === this.at, entry === tabStop], () =>
              this.row(entry, entry === tabStop),
            ),
        )}
      </ol>
      ${entries.length === 0 || fault ? notice : nothing}
    </div>`;
  }

  protected override updated(): void {
    const { entries, busy } = this.window;
    const [was, height] = [this.drawn, this.rowHeight];
    this.drawn = entries;
    if (was !== entries) {
      const kept = entries.findIndex((entry) => was.includes(entry));
      const shift = kept < 0 ? 0 : kept - was.indexOf(entries[kept]!);
      if (shift !== 0) this.scroller.scrollTop = this.scrolled + shift * height;
    }
    if (this.reveal && !busy) {
      this.reveal = false;
      const top = entries.findLastIndex(({ seq }) => seq <= this.at) * height;
      const { scrollTop, clientHeight } = this.scroller;
      if (top < scrollTop || top + height > scrollTop + clientHeight)
        this.scroller.scrollTop = top - (clientHeight - height) / 2;
    }
    this.loadAhead();
  }

  private get rowHeight(): number {
    return this.scroller.querySelector('li')?.getBoundingClientRect().height ?? 0;
  }

  private row(entry: LogEntry, tabStop: boolean): TemplateResult {
    const { seq, action, type, title, text, clock, undone, visibility } = entry;
    const line = tellingLine(entry, this.filter);
    const kind =
      action !== seq ? 'answer' : type === 'session.start' || type === 'scene.end' ? 'turning' : '';
    const remarks = [
      undone && t('replay.log.undone'),
      visibility !== 'table' && t('replay.log.hidden'),
      say(clockOf(clock)),
    ];
    return html`<li>
      <button
        class="${kind} ${undone ? 'undone' : ''}"
        tabindex=${tabStop ? 0 : -1}
        aria-current=${seq === this.at}
        @click=${() => this.dispatchEvent(seekEvent(seq))}
      >
        <span class="title">${title}</span>
        <span class="hint figures">${remarks.filter(Boolean).join(' · ')}</span>
        ${
          line
            ? html`<span class="gist ${line.tone}">${toneSign(line.tone)} ${gistOf(line)}</span>`
            : html`<i class="gist dim">${(text ?? this.namesIn(entry)).slice(0, 200)}</i>`
        }
      </button>
    </li>`;
  }

  private namesIn({ characters }: LogEntry): string {
    const named = this.connection.view?.characters.filter(({ id }) => characters.includes(id));
    return language.list(named?.map(({ name }) => name) ?? [], 'unit');
  }

  private loadAhead(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (clientHeight === 0) return;
    const margin = ROWS_AHEAD * this.rowHeight;
    if (scrollHeight - scrollTop - clientHeight <= margin) void this.window.extend('after');
    if (scrollTop <= margin) void this.window.extend('before');
  }

  private moveFocus(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const row = (event.target as Element).closest('li');
    (event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling)
      ?.querySelector('button')
      ?.focus();
  }
}
