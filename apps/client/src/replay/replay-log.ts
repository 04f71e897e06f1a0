import type { LogEntry } from '@brink/events';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import '../components/notice.ts';
import { dayAndTime } from '../components/clock-face.ts';
import { toneSign, toneStyles } from '../components/tone-signs.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { baseStyles } from '../design/styles.ts';
import { language } from '../shell/language.ts';
import { LogWindow } from './log-window.ts';
import { replayLogStyles } from './replay-log.styles.ts';
import { excerptOf, fateOf, gistOf, type Row, tellingLine, withBeliefs } from './rows.ts';
import { type Filter, search, type Side } from './search.ts';
import { seekEvent } from './seek-event.ts';
import { t } from './text.ts';

/** More is loaded once the end of what is held is this many rows away. */
const ROWS_AHEAD = 20;

/**
 * The log, a row for each entry, holding only the rows near the view. Up to the playhead it reads as it did then, and
 * after it as it stands. It fires `seek`.
 */
@customElement('brink-replay-log')
export class ReplayLog extends LitElement {
  static override styles = [baseStyles, toneStyles, replayLogStyles];

  @property({ attribute: false }) connection!: TableConnection;
  @property({ attribute: false }) filter!: Filter;
  /** The entry being shown. */
  @property({ type: Number }) at = 0;
  /** The entry before the next amendment, if there is one. */
  @property({ type: Number }) believedUntil?: number;
  /** The live game's last entry. */
  @property({ type: Number }) head = 0;
  /** Changes when entries already shown may read differently, as after an undo. */
  @property({ type: Number }) edition = 0;
  @query('.scroller', true) private scroller!: HTMLElement;

  private readonly window = new LogWindow(
    (...page) => this.fetchRows(...page),
    () => this.requestUpdate(),
  );
  private drawn: Row[] = [];
  private scrolled = 0;
  private reveal = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const moved = changed.has('at');
    if (changed.has('head') && this.hasUpdated) this.window.grown();
    const reopen =
      changed.has('filter') ||
      changed.has('edition') ||
      changed.has('believedUntil') ||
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
            guard([entry, Math.sign(entry.seq - this.at), entry === tabStop], () =>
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
      const placeOf = (row: Row): number => was.findIndex(({ seq }) => seq === row.seq);
      const kept = entries.findIndex((entry) => placeOf(entry) >= 0);
      const shift = kept < 0 ? 0 : kept - placeOf(entries[kept]!);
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

  private async fetchRows(...page: [Side, number, number, AbortSignal]): Promise<Row[]> {
    const { connection, filter, believedUntil: at } = this;
    const [standing, believed] = await Promise.all([
      search(connection, filter, ...page),
      at ? search(connection, { ...filter, at }, ...page) : [],
    ]);
    return withBeliefs(standing, believed);
  }

  private row(row: Row, tabStop: boolean): TemplateResult {
    const entry = (row.seq <= this.at && row.believed) || row;
    const { seq, action, type, title, text, clock, visibility } = entry;
    const [fate, finalFate] = [fateOf(entry), fateOf(row)];
    const line = tellingLine(entry, this.filter);
    const kind =
      action !== seq ? 'answer' : type === 'session.start' || type === 'scene.end' ? 'turning' : '';
    const remarks = [
      fate ? t(`replay.log.${fate}`) : finalFate && t(`replay.log.${finalFate}-later`),
      visibility !== 'table' && t('replay.log.hidden'),
      dayAndTime({ clock, start: this.connection.view!.start }),
    ];
    return html`<li>
      <button
        class="${kind} ${fate === 'undone' ? 'undone' : ''}"
        tabindex=${tabStop ? 0 : -1}
        aria-current=${seq === this.at}
        @click=${() => this.dispatchEvent(seekEvent(seq))}
      >
        <span class="title">${title}</span>
        <span class="hint figures">${remarks.filter(Boolean).join(' · ')}</span>
        ${
          line
            ? html`<span class="gist ${line.tone}">${toneSign(line.tone)} ${gistOf(line, entry)}</span>`
            : html`<i class="gist dim">${text ? excerptOf(text, this.filter) : this.namesIn(entry)}</i>`
        }
      </button>
    </li>`;
  }

  private namesIn({ characters }: LogEntry): string {
    const named = this.connection.view?.characters.filter(({ id }) => characters.includes(id));
    return language.list(named?.map(({ name }) => name) ?? [], 'unit').slice(0, 200);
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
