import type { LogEntry, Message, Timeline, Update, View } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { byAction } from '../components/by-action.ts';
import '../components/connection-badge.ts';
import '../components/log-lines.ts';
import '../components/mind-card.ts';
import '../components/notice.ts';
import { typedIn } from '../components/input-events.ts';
import { messageOf } from '../connection/http.ts';
import { TableConnection } from '../connection/table-connection.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keyFor, linkTo } from '../shell/keys.ts';
import { language } from '../shell/language.ts';
import { Page } from '../shell/page.ts';
import './descent-chart.ts';
import { Playhead } from './playhead.ts';
import './replay-log.ts';
import { replayStyles } from './replay-page.styles.ts';
import { believedUntil } from './rows.ts';
import './scrubber.ts';
import type { Filter } from './search.ts';
import type { SeekEvent } from './seek-event.ts';
import { sessionsOf, type Stretch } from './stretches.ts';
import { t } from './text.ts';
import { transport, transportKey } from './transport.ts';

/** How long typing, or moving about, must rest before it is acted on. */
const REST_MS = 250;
/** The live game redraws the timeline no more often than this. */
const REDRAW_MS = 1000;

/** With everyone's card in view. Following one character shows all of theirs. */
const MOST_CONDITIONS = 5;

const playedAt = new Intl.DateTimeFormat(language.locale, { dateStyle: 'medium', timeStyle: 'short' });

/** An entry with each line under its own action. The log leaves the Keeper's notes out, but the view has them. */
function actionsIn(entry: LogEntry, view: View): LogEntry[] {
  if (entry.type === 'notes.set')
    return [
      { ...entry, text: (view.characters.find(({ id }) => entry.characters.includes(id)) ?? view).notes },
    ];
  return byAction([entry])
    .filter(({ told, lent }) => !told.type.startsWith('prompt.') || told.lines.length || !lent.size)
    .map(({ told }) => told);
}

/** The campaign's past, as this key may see it, while the live game goes on. */
@customElement('brink-replay-page')
export default class ReplayPage extends Page {
  static override styles = [sharedStyles, replayStyles];

  private readonly connection = new TableConnection(this, {
    onView: (view) => this.begin(view),
    onUpdate: (update) => this.follow(update),
  });
  private readonly playhead = new Playhead(this.connection, () => this.moved());
  @state() private timeline: Timeline | null = null;
  @state() private stretch: Stretch | null = null;
  @state() private fault: string | null = null;
  /** Counts the times that the past has come to read differently. */
  @state() private edition = 0;
  private timelinesAsked = 0;
  private readonly timers: Partial<Record<'typing' | 'address' | 'redraw', ReturnType<typeof setTimeout>>> =
    {};
  private readonly onKey = (event: KeyboardEvent): void => transportKey(this.playhead, this.start, event);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onKey);
    this.playhead.pause();
    Object.values(this.timers).forEach(clearTimeout);
  }

  private get start(): number {
    return this.stretch?.from ?? 1;
  }

  override render(): TemplateResult {
    const { view, refusal } = this.connection;
    const { at, entry, moment, filter } = this.playhead;
    const fault = refusal?.message ?? this.playhead.fault ?? this.fault;
    if (refusal || !view || !moment || !entry)
      return html`<main>
        <brink-notice
          page
          kind=${fault ? 'error' : 'loading'}
          heading=${fault ? t('replay.failed') : t('replay.loading')}
          >${fault}</brink-notice
        >
      </main>`;

    const { timeline } = this;
    return html`<main class="replay" @seek=${({ detail }: SeekEvent) => this.playhead.seek(detail)}>
      ${this.top(view, entry)}
      <section class="moment" aria-label=${t('replay.moment.label')} tabindex="0">
        <div>
          ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
          ${this.telling(entry, moment.view)}
        </div>
        ${this.cards(entry, moment.view)}
      </section>
      ${
        timeline
          ? html`<brink-descent-chart
                .timeline=${timeline}
                .at=${at}
                .character=${filter.character}
                .party=${moment.view.characters}
              ></brink-descent-chart>
              <brink-scrubber
                class="deck"
                .timeline=${timeline}
                .at=${at}
                .moment=${t('replay.moment.spoken', { title: entry.title, clock: this.timeOf(entry) })}
              >
                ${transport(this.playhead, this.start)}
              </brink-scrubber>`
          : html`<brink-notice class="deck" kind="loading">${t('replay.descent.loading')}</brink-notice>`
      }
      <section class="log" aria-label=${t('replay.log.label')}>
        ${this.filters(view)}
        <brink-replay-log
          .connection=${this.connection}
          .filter=${filter}
          .at=${entry.seq}
          .believedUntil=${timeline ? believedUntil(timeline, entry.seq) : undefined}
          .head=${view.seq}
          .edition=${this.edition}
          @seek=${this.revealMoment}
        ></brink-replay-log>
      </section>
    </main>`;
  }

  private top({ name, role, seq }: View, entry: LogEntry): TemplateResult {
    const home = role === 'player' ? 'play' : role;
    const sessions = this.timeline ? sessionsOf(this.timeline) : [];
    return html`<div class="top row">
      <a
        class="button quiet"
        aria-label=${t('replay.back')}
        href=${linkTo(home, this.table, keyFor(home, this.table) === this.key ? null : this.key)}
        >${icon('back')}</a
      >
      <h1><span class="eyebrow">${t('replay.heading')}</span> ${name}</h1>
      <brink-connection-badge .connection=${this.connection}></brink-connection-badge>
      ${role === 'keeper' ? html`<brink-replay-tools .connection=${this.connection} .at=${entry.seq} @asking=${() => this.playhead.pause()}></brink-replay-tools>` : nothing}
      ${
        sessions.length > 0
          ? html`<select
              aria-label=${t('replay.part.label')}
              @change=${(event: Event) => this.narrow(sessions.find(({ from }) => `${from}` === typedIn(event)) ?? null)}
            >
              <option value="" .selected=${!this.stretch}>${t('replay.part.whole')}</option>
              ${sessions.map(({ session, from }) => html`<option value=${from} .selected=${from === this.stretch?.from}>${t('replay.part.session', { session })}</option>`)}
            </select>`
          : nothing
      }
      <button ?disabled=${this.playhead.at >= seq} @click=${() => this.playhead.seek(seq)}>
        ${t('replay.latest')}
      </button>
    </div>`;
  }

  /** By the calendar as it is now, like the rows of the log and the chronicle. */
  private timeOf({ clock }: LogEntry): Message {
    return clockOf({ clock, start: this.connection.view!.start });
  }

  private telling(entry: LogEntry, view: View): TemplateResult {
    const { session, scene, characters } = view;
    const { playing } = this.playhead;
    const time = language.respell(playedAt.format(entry.time));
    return html`<div aria-live=${playing ? 'off' : 'polite'}>
      <h2 class="eyebrow">${t('replay.moment.when', { session, scene, clock: this.timeOf(entry) })}</h2>
      ${actionsIn(entry, view).map(
        (told) =>
          html`<brink-log-entry .entry=${told} .party=${characters} ?fresh=${playing}></brink-log-entry>`,
      )}
      <p class="hint credit">${t('replay.moment.credit', { entry: entry.seq, author: entry.by, time })}</p>
    </div>`;
  }

  private cards(entry: LogEntry, { characters, clock }: View): TemplateResult {
    const only = this.playhead.filter.character;
    const shown = characters.filter(({ id, retired }) => (only ? id === only : !retired));
    if (shown.length === 0)
      return html`<brink-notice heading=${t('replay.minds.none')}
        >${t('replay.minds.not-yet')}</brink-notice
      >`;
    return html`<ul class="cards" aria-label=${t('replay.minds.label')}>
      ${repeat(
        shown,
        ({ id }) => id,
        (character) =>
          html`<li class=${entry.characters.includes(character.id) ? 'involved' : ''}>
            <brink-mind-card
              .character=${character}
              .clock=${clock}
              ?brief=${!only}
              .most=${only ? Infinity : MOST_CONDITIONS}
            ></brink-mind-card>
          </li>`,
      )}
    </ul>`;
  }

  private filters({ characters }: View): TemplateResult {
    const typed = (event: Event): void => {
      const q = typedIn(event);
      this.afterRest('typing', () => this.keepTo({ q }));
    };
    return html`<div class="filters" role="search">
      <input
        type="search"
        aria-label=${t('replay.filter.search-label')}
        placeholder=${t('replay.filter.search')}
        maxlength="200"
        @input=${typed}
      />
      <select
        aria-label=${t('replay.filter.character')}
        @change=${(event: Event) => this.keepTo({ character: typedIn(event) })}
      >
        <option value="">${t('replay.filter.everyone')}</option>
        ${repeat(
          characters,
          ({ id }) => id,
          ({ id, name }) => html`<option value=${id}>${name}</option>`,
        )}
      </select>
    </div>`;
  }

  private begin({ seq, name, role }: View): void {
    if (role === 'keeper') void import('./keeper-tools.ts');
    document.title = t('replay.title', { table: name });
    const asked = Math.floor(Number(new URLSearchParams(location.search).get('at')));
    this.reread(Math.min(this.playhead.at || (asked >= 1 ? asked : seq), seq));
  }

  private follow({ amends, changes, type }: Update): void {
    const { character } = this.playhead.filter;
    if (character && changes.order && !changes.order.includes(character)) this.keepTo({ character: '' });
    if (amends || changes.table?.settings || type === 'character.edit') return this.reread(this.playhead.at);
    this.timers.redraw ??= setTimeout(() => void this.loadTimeline(), REDRAW_MS);
  }

  private reread(at: number): void {
    this.edition++;
    void this.playhead.seek(at);
    void this.loadTimeline();
  }

  private moved(): void {
    const { at } = this.playhead;
    if (this.stretch && (at < this.stretch.from || at > (this.stretch.to ?? at))) this.narrow(null);
    this.afterRest('address', () => {
      const address = new URL(location.href);
      address.searchParams.set('at', `${at}`);
      history.replaceState(null, '', address);
    });
    this.requestUpdate();
  }

  /** On a phone the log is far below what it shows. */
  private revealMoment(): void {
    this.renderRoot.querySelector('.moment h2')?.scrollIntoView({ block: 'nearest' });
  }

  private narrow(stretch: Stretch | null): void {
    this.stretch = stretch;
    this.playhead.end = stretch?.to ?? Infinity;
    if (stretch) void this.playhead.seek(stretch.from);
    void this.loadTimeline();
  }

  private keepTo(change: Partial<Filter>): void {
    this.playhead.filter = { ...this.playhead.filter, ...change };
    this.requestUpdate();
  }

  private afterRest(timer: 'typing' | 'address', act: () => void): void {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = setTimeout(act, REST_MS);
  }

  private async loadTimeline(): Promise<void> {
    clearTimeout(this.timers.redraw);
    this.timers.redraw = undefined;
    const ticket = ++this.timelinesAsked;
    const to = this.stretch?.to ? `&to=${this.stretch.to}` : '';
    try {
      const timeline = await this.connection.call<Timeline>(`/timeline?from=${this.start}${to}`);
      if (ticket === this.timelinesAsked) [this.timeline, this.fault] = [timeline, null];
    } catch (error) {
      if (ticket === this.timelinesAsked) this.fault = messageOf(error);
    }
  }
}
