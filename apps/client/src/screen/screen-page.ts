import type { CharacterView, Line, Links, LogEntry, Update, View } from '@brink/events';
import { clockOf, plainLine, sentences } from '@brink/rules/words';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../components/notice.ts';
import '../components/qr-code.ts';
import { announce, toast } from '../components/toast.ts';
import { messageOf } from '../connection/http.ts';
import { fetchMoment, type Moment } from '../connection/moment.ts';
import { TableConnection } from '../connection/table-connection.ts';
import { baseStyles } from '../design/styles.ts';
import { linkTo } from '../shell/keys.ts';
import { say } from '../shell/language.ts';
import { Page } from '../shell/page.ts';
import './insanity-moment.ts';
import './party-wall.ts';
import { screenStyles } from './screen-page.styles.ts';
import './spotlight-stage.ts';
import { freshAmendment, gravestFirst, highlights, isInsanity, spotlightOn } from './spotlight.ts';
import { t } from './text.ts';
import { WakeLock } from './wake-lock.ts';

/** Enough entries to hold what a full table made of one horror. */
const RECAP_ENTRIES = 50;
/** How long an insanity has the screen to itself. */
const INSANITY_MS = 7000;
const MOST_SEATED = 12;
const NOBODY: CharacterView[] = [];

/** The shared screen: for a television, or with `?overlay` for laying over a stream. */
@customElement('brink-screen-page')
export default class ScreenPage extends Page {
  static override styles = [baseStyles, screenStyles];

  private readonly overlay = new URLSearchParams(location.search).has('overlay');
  private readonly connection = new TableConnection(this, {
    log: true,
    onView: () => this.catchUp(),
    onUpdate: (update, before) => this.follow(update, before),
  });
  @state() private invitation: string | null = null;
  @state() private recap: Moment | null = null;
  /** The `seq` that `recap` was last asked for; undefined when it must be asked for again. */
  private recapAt: number | null | undefined = null;
  /** The party before the action in the spotlight began. */
  private earlier = { action: 0, party: NOBODY };
  /** The insanities that have the screen just now. */
  @state() private insanities: Line[] = [];
  private insanitiesEnd?: number;

  constructor() {
    super();
    this.addController(new WakeLock());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.classList.toggle('transparent', this.overlay);
  }

  protected override willUpdate(): void {
    if (this.connection.recap !== this.recapAt) void this.loadRecap(this.connection.recap);
  }

  override render(): TemplateResult {
    const { view: live, refusal } = this.connection;
    if (refusal)
      return html`<main>
        <brink-notice page kind="error" heading=${t('screen.closed.heading')}>
          ${t('screen.closed.body', { reason: refusal.message })}
        </brink-notice>
      </main>`;
    if (!live)
      return html`<main>
        <brink-notice page kind="loading" heading=${t('screen.loading')}></brink-notice>
      </main>`;
    // Anyone in the room can read this page, so a key that sees more than the table must not fill it.
    if (live.role !== 'screen')
      return html`<main>
        <brink-notice page kind="error" heading=${t('screen.wrong-link.heading')}>
          ${t('screen.wrong-link.body')}
        </brink-notice>
      </main>`;

    const view = this.recap?.view ?? live;
    const party = view.characters.filter(({ retired }) => !retired);
    const empty = party.length === 0 && !this.recap && !this.overlay;
    return html`<main class="screen ${this.overlay ? 'overlay' : ''} ${this.recap ? 'recap' : ''}">
      ${this.top(view)} ${empty ? this.welcome(view) : this.game(view, party)} ${this.moment(party)}
    </main>`;
  }

  protected override updated(): void {
    const { view } = this.connection;
    if (view) document.title = t('screen.title', { table: view.name });
  }

  private top({ name, session, scene, clock, start }: View): TemplateResult {
    const { status } = this.connection;
    const banners = html`${this.recap ? html`<p class="banner">${t('screen.recap.banner')}</p>` : nothing}
    ${status === 'live' ? nothing : html`<p class="banner toned" role="status">${status === 'waiting' ? t('screen.paused') : t('screen.reconnecting')}</p>`}`;
    if (this.overlay)
      return html`<div class="top">
        <h1 class="unseen">${name}</h1>
        ${banners}
      </div>`;
    return html`<div class="top">
      <h1>${name}</h1>
      ${banners}
      <span class="rule"></span>
      <p class="eyebrow">${t('screen.session-and-scene', { session, scene })}</p>
      <p class="clock figures">${say(clockOf({ clock, start }))}</p>
    </div>`;
  }

  private welcome({ seats }: View): TemplateResult {
    // The latest to sit down are the ones who look for their names.
    const names = seats.slice(-MOST_SEATED).map(({ name }) => name);
    if (seats.length > MOST_SEATED) names.push(t('screen.party.more', { count: seats.length - MOST_SEATED }));
    return html`<div class="welcome">
      ${this.code()}
      <div class="stack">
        <p class="eyebrow">${t('screen.welcome.eyebrow')}</p>
        <h2>${t('screen.welcome.heading')}</h2>
        <p class="dim">${this.invitation ? t('screen.welcome.scan') : t('screen.welcome.ask')}</p>
        <p class="seated">
          ${names.length > 0 ? t('screen.welcome.seated', { names: names.join(' · ') }) : nothing}
        </p>
      </div>
    </div>`;
  }

  private get story(): LogEntry[] {
    if (this.recap) return this.recap.log;
    const { entries, fault } = this.connection.log;
    // If the log could not be read again, what came before an amendment may no longer be true.
    return fault
      ? entries.slice(
          Math.max(
            0,
            entries.findLastIndex(({ amends }) => amends),
          ),
        )
      : entries;
  }

  private game({ clock }: View, party: CharacterView[]): TemplateResult {
    const { story } = this;
    const recapped = this.recap?.log.at(-1);
    const spotlight = spotlightOn(story, party, recapped?.amends ? undefined : recapped);
    const amendment = recapped && !recapped.amends ? undefined : freshAmendment(story);
    const news = amendment ?? spotlight?.entry;
    const earlier =
      !this.recap && spotlight?.entry.action === this.earlier.action ? this.earlier.party : NOBODY;
    const stage = html`<brink-spotlight-stage
      .spotlight=${spotlight}
      .amendment=${amendment?.title ?? ''}
      .party=${party}
    ></brink-spotlight-stage>`;
    const settled = !this.recap && party.every(({ prompt }) => !prompt);
    const side = this.overlay
      ? news && keyed(news.seq, html`<div class="side ${settled ? 'settled' : ''}">${stage}</div>`)
      : html`<div class="side">
          ${stage}
          ${
            this.invitation && !this.recap
              ? html`<div class="join">
                  <p class="eyebrow">
                    ${t.rich('screen.join.scan', { line: (words: unknown) => html`${words}<br />` })}
                  </p>
                  ${this.code()}
                </div>`
              : nothing
          }
        </div>`;
    return html`<brink-party-wall
        ?strip=${this.overlay}
        .party=${party}
        .earlier=${earlier}
        .clock=${clock}
      ></brink-party-wall
      >${side}`;
  }

  /** Hidden from screen readers, which have had the announcement. */
  private moment(party: CharacterView[]): TemplateResult | typeof nothing {
    if (this.recap || this.insanities.length === 0) return nothing;
    const fates = gravestFirst(this.insanities, party);
    return html`<brink-insanity-moment aria-hidden="true" .fates=${fates}></brink-insanity-moment>`;
  }

  /** One that comes while another is shown joins it, so that a milder one never displaces a graver. */
  private dwellOn({ lines }: Update): void {
    const fresh = lines.filter((line) => isInsanity(line) && !line.undone && !line.retold);
    if (fresh.length === 0) return;
    this.insanities = [...this.insanities, ...fresh];
    clearTimeout(this.insanitiesEnd);
    this.insanitiesEnd = window.setTimeout(() => (this.insanities = []), INSANITY_MS);
  }

  private code(): TemplateResult | typeof nothing {
    if (!this.invitation) return nothing;
    return html`<brink-qr-code .text=${this.invitation} label=${t('screen.join.code')}></brink-qr-code>`;
  }

  private catchUp(): void {
    this.earlier = { action: 0, party: NOBODY };
    this.recapAt = undefined;
    this.insanities = [];
    void this.loadInvitation();
  }

  private follow(update: Update, { characters }: View): void {
    if (update.type === 'key.reissue') void this.loadInvitation();
    // Each of these changes what may be shown of the past.
    if (update.amends || update.changes.table?.settings) {
      this.recapAt = undefined;
      this.insanities = [];
    }
    if (update.amends) {
      this.earlier = { action: 0, party: NOBODY };
      return announce(update.title);
    }
    this.dwellOn(update);
    const spotlight = spotlightOn([update], this.connection.view?.characters);
    if (!spotlight) return;
    if (update.action !== this.earlier.action) this.earlier = { action: update.action, party: characters };
    const { lead, title } = spotlight;
    if (!lead) return announce(title);
    const lines = sentences(...highlights(lead.lines, 4).map(plainLine));
    announce(t('screen.announcement', { name: lead.name, lines }));
  }

  private async loadInvitation(): Promise<void> {
    if (this.overlay) return;
    // A code that may no longer work is worse than none; the next connection asks again.
    const links = await this.connection.call<Links>('/links').catch(() => null);
    this.invitation = links?.inviteKey
      ? linkTo('join', this.table, links.inviteKey, links.origin ?? location.origin)
      : null;
  }

  private async loadRecap(at: number | null): Promise<void> {
    this.recapAt = at;
    try {
      const moment = at === null ? null : await fetchMoment(this.connection, at, RECAP_ENTRIES);
      if (at === this.recapAt) this.recap = moment;
    } catch (error) {
      if (at !== this.recapAt) return;
      this.recap = null;
      toast(t('screen.recap.failed', { reason: messageOf(error) }), { tone: 'dire' });
    }
  }
}
