import '../components/character-actions.ts';
import '../components/connection-badge.ts';
import '../components/dialog.ts';
import '../components/mind-card.ts';
import '../components/notice.ts';
import '../components/prompt-panel.ts';
import './character-chooser.ts';
import './outcome.ts';
import './party.ts';
import './seat-menu.ts';
import './story.ts';
import './whispers.ts';
import type { CharacterView, LogEntry, View } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Status, TableConnection } from '../connection/table-connection.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { say } from '../shell/language.ts';
import { Page } from '../shell/page.ts';
import { Attention, ownCharacters, owes } from './attention.ts';
import { latestFor } from './happenings.ts';
import { playerPageStyles } from './player-page.styles.ts';
import { t } from './text.ts';

const troubleOf = (status: Status): string =>
  status === 'offline' || status === 'waiting' ? t(`player.trouble.${status}`) : '';

function switcherLabel(character: CharacterView): unknown {
  const shown = (words: unknown): TemplateResult => html`<span class="name">${words}</span>`;
  if (!owes(character)) return shown(character.name);
  const unseen = (words: unknown): TemplateResult => html`<span class="unseen">${words}</span>`;
  return html`${t.rich('player.needed', { name: character.name, shown, unseen })}${icon('die')}`;
}

@customElement('brink-player-page')
export default class PlayerPage extends Page {
  @state() private dialog: 'menu' | 'chooser' | null = null;

  private readonly attention = new Attention(this, {
    characterGained: () => (this.dialog = null),
    // A half-filled sheet stays open.
    rollOwed: () => (this.dialog = this.dialog === 'menu' ? null : this.dialog),
  });
  private readonly connection: TableConnection = new TableConnection(this, {
    log: true,
    onView: (view) => this.attention.follow(view),
    onUpdate: (update) => this.attention.follow(this.connection.view!, update),
  });

  static override styles = [sharedStyles, playerPageStyles];

  override render(): TemplateResult {
    const { view, refusal, status } = this.connection;
    if (refusal)
      return html`<main>
        <brink-notice page kind="error" heading=${t('player.closed.heading')}
          >${t('player.closed.advice', { reason: refusal.message })}</brink-notice
        >
      </main>`;
    if (!view)
      return html`<main>
        <brink-notice page kind="loading" heading=${t('player.finding.heading')}
          >${status === 'offline' ? t('player.finding.offline') : nothing}</brink-notice
        >
      </main>`;
    const own = ownCharacters(view);
    const shown = own.find(({ id }) => id === this.attention.character) ?? own[0];
    return html`${this.renderHeader(view)}
      <main class=${this.attention.settling ? 'settling' : ''}>
        <div class="own">
          <brink-whispers .connection=${this.connection}></brink-whispers>
          ${shown ? this.renderMind(view, own, shown) : this.renderChooser()}
        </div>
        <div class="table stack">
          ${shown ? this.renderParty(view) : nothing}
          <section tabindex="0" aria-labelledby="story">
            <h2 class="eyebrow ruled" id="story">${t('player.story.heading')}</h2>
            <brink-story .connection=${this.connection}></brink-story>
          </section>
        </div>
      </main>
      ${this.renderDialog(view)}`;
  }

  private renderHeader({ name, clock, start, archived }: View): TemplateResult {
    const trouble = archived ? t('player.trouble.archived') : troubleOf(this.connection.status);
    return html`<header>
      <div class="bar">
        <div class="place">
          <h1>${name}</h1>
          <p class="hint figures">${say(clockOf({ clock, start }))}</p>
        </div>
        <brink-connection-badge .connection=${this.connection}></brink-connection-badge>
        <button class="quiet" aria-label=${t('player.menu.open')} @click=${() => (this.dialog = 'menu')}>
          ${icon('menu')}
        </button>
      </div>
      ${trouble ? html`<p class="trouble">${trouble}</p>` : nothing}
    </header>`;
  }

  private renderChooser(): TemplateResult {
    return html`<h2>${t('player.chooser.heading')}</h2>
      <brink-character-chooser .connection=${this.connection}></brink-character-chooser>`;
  }

  private renderSwitcher(own: CharacterView[], shown: CharacterView): TemplateResult {
    return html`<nav class="switcher" aria-label=${t('player.switcher')}>
      ${own.map(
        (character) =>
          html`<button
            aria-pressed=${character === shown}
            @click=${() => this.attention.turnTo(character.id)}
          >
            ${switcherLabel(character)}
          </button>`,
      )}
    </nav>`;
  }

  private renderMind(view: View, own: CharacterView[], shown: CharacterView): TemplateResult {
    const latest = latestFor(this.connection.log.entries, shown.id);
    const back = (): unknown =>
      this.connection.attempt({ type: 'character.edit', character: shown.id, away: false });
    return html`${own.length > 1 ? this.renderSwitcher(own, shown) : nothing}
      <brink-mind-card .character=${shown} .clock=${view.clock}></brink-mind-card>
      ${
        shown.away
          ? html`<div class="panel row away">
              <p>${t('player.away.notice')}</p>
              <button class="primary" @click=${back}>${t('player.away.back')}</button>
            </div>`
          : nothing
      }
      ${shown.prompt ? nothing : this.renderLatest(latest)}
      ${
        view.archived
          ? nothing
          : html`${this.renderDock(own, shown, latest)}
              <brink-actions
                folded
                ?paused=${owes(shown)}
                .connection=${this.connection}
                .character=${shown}
              ></brink-actions>`
      }`;
  }

  private renderLatest(latest: LogEntry[]): TemplateResult {
    if (!latest.length) return html`<p class="calm" tabindex="-1">${t('player.calm')}</p>`;
    return html`<section class="panel stack latest" tabindex="-1" aria-label=${t('player.outcome.label')}>
      ${latest.map(
        ({ action, title, lines }) =>
          html`<h2>${title}</h2>
            ${keyed(`${action} ${lines[0]?.character}`, html`<brink-outcome .lines=${lines}></brink-outcome>`)}`,
      )}
    </section>`;
  }

  private renderParty(view: View): TemplateResult {
    const others = view.characters.filter(({ seat, retired }) => seat !== view.seat && !retired);
    return html`<section ?hidden=${!others.length}>
      <h2 class="eyebrow ruled">${t('player.party.heading')}</h2>
      <brink-party .view=${view} .characters=${others}></brink-party>
    </section>`;
  }

  private renderDock(own: CharacterView[], shown: CharacterView, latest: LogEntry[]): unknown {
    const { id, name, prompt, queued } = shown;
    const next = owes(shown) ? undefined : own.find(owes);
    if (next)
      return html`<section class="dock" aria-label=${t('player.dock.next')}>
        <button class="primary next" @click=${() => this.attention.turnTo(next.id)}>
          ${t('player.dock.turn-to', { name: next.name })} ${icon('forward')}
        </button>
      </section>`;
    if (!prompt) return nothing;
    return html`<section class="dock" tabindex="-1" aria-label=${t('player.dock.turn', { name })}>
      <div>
        ${latest.map(
          ({ title, lines }) =>
            html`${latest.length > 1 || title !== prompt.title ? html`<h2 class="earlier">${title}</h2>` : nothing}
              <brink-outcome .lines=${lines} midway></brink-outcome>`,
        )}
        <brink-prompt
          .connection=${this.connection}
          .character=${id}
          .prompt=${prompt}
          .name=${own.length > 1 ? name : ''}
        ></brink-prompt>
        ${queued ? html`<p class="hint">${t('player.dock.queued', { count: queued })}</p>` : nothing}
      </div>
    </section>`;
  }

  private renderDialog(view: View): unknown {
    if (!this.dialog) return nothing;
    const seat = view.seats.find(({ id }) => id === view.seat);
    return html`<brink-dialog
      .heading=${this.dialog === 'menu' ? t('player.menu.heading', { name: seat?.name ?? '' }) : t('player.chooser.another')}
      @close=${() => (this.dialog = null)}
    >
      ${
        this.dialog === 'menu'
          ? html`<brink-seat-menu
              .connection=${this.connection}
              .characters=${ownCharacters(view)}
              @add-character=${() => (this.dialog = 'chooser')}
            ></brink-seat-menu>`
          : html`<brink-character-chooser .connection=${this.connection}></brink-character-chooser>`
      }
    </brink-dialog>`;
  }
}
