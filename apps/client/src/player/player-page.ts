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
import { clockText } from '@brink/rules/client';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Status, TableConnection } from '../connection/table-connection.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { Page } from '../shell/page.ts';
import { Attention, ownCharacters, owes } from './attention.ts';
import { latestFor } from './happenings.ts';
import { playerPageStyles } from './player-page.styles.ts';

const TROUBLES: Partial<Record<Status, string>> = {
  offline: 'Out of touch with the table. Your taps are kept.',
  waiting: 'The table cannot save just now. Your taps are kept.',
};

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
        <brink-notice page kind="error" heading="This seat is closed"
          >${refusal.message} Ask the Keeper for a new link.</brink-notice
        >
      </main>`;
    if (!view)
      return html`<main>
        <brink-notice page kind="loading" heading="Finding your seat"
          >${status === 'offline' ? 'The table does not answer yet. Is this device on its network?' : nothing}</brink-notice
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
            <h2 class="eyebrow ruled" id="story">The story so far</h2>
            <brink-story .connection=${this.connection}></brink-story>
          </section>
        </div>
      </main>
      ${this.renderDialog(view)}`;
  }

  private renderHeader({ name, clock, archived }: View): TemplateResult {
    const trouble = archived
      ? 'This table is archived: it can be read, but not played.'
      : TROUBLES[this.connection.status];
    return html`<header>
      <div class="bar">
        <div class="place">
          <h1>${name}</h1>
          <p class="hint figures">${clockText(clock)}</p>
        </div>
        <brink-connection-badge .connection=${this.connection}></brink-connection-badge>
        <button class="quiet" aria-label="Menu" @click=${() => (this.dialog = 'menu')}>
          ${icon('menu')}
        </button>
      </div>
      ${trouble ? html`<p class="trouble">${trouble}</p>` : nothing}
    </header>`;
  }

  private renderChooser(): TemplateResult {
    return html`<h2>Who are you tonight?</h2>
      <brink-character-chooser .connection=${this.connection}></brink-character-chooser>`;
  }

  private renderSwitcher(own: CharacterView[], shown: CharacterView): TemplateResult {
    return html`<nav class="switcher" aria-label="Your characters">
      ${own.map(
        (character) =>
          html`<button
            aria-pressed=${character === shown}
            @click=${() => this.attention.turnTo(character.id)}
          >
            <span class="name">${character.name}</span>
            ${owes(character) ? html`${icon('die')}<span class="unseen">is needed</span>` : nothing}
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
              <p>Brink rolls for you while you are away.</p>
              <button class="primary" @click=${back}>I’m back</button>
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

  private renderLatest(latest?: LogEntry): TemplateResult {
    if (!latest?.lines.length)
      return html`<p class="calm" tabindex="-1">Nothing is asked of you. For now.</p>`;
    return html`<section class="panel stack latest" tabindex="-1" aria-label="What just happened">
      <h2>${latest.title}</h2>
      ${keyed(`${latest.action} ${latest.lines[0]?.character}`, html`<brink-outcome .lines=${latest.lines}></brink-outcome>`)}
    </section>`;
  }

  private renderParty(view: View): TemplateResult {
    const others = view.characters.filter(({ seat, retired }) => seat !== view.seat && !retired);
    return html`<section ?hidden=${!others.length}>
      <h2 class="eyebrow ruled">The party</h2>
      <brink-party .view=${view} .characters=${others}></brink-party>
    </section>`;
  }

  private renderDock(own: CharacterView[], shown: CharacterView, latest?: LogEntry): unknown {
    const { id, name, prompt, queued } = shown;
    const next = owes(shown) ? undefined : own.find(owes);
    if (next)
      return html`<section class="dock" aria-label="Who is next">
        <button class="primary next" @click=${() => this.attention.turnTo(next.id)}>
          Now for ${next.name} ${icon('forward')}
        </button>
      </section>`;
    if (!prompt) return nothing;
    return html`<section class="dock" tabindex="-1" aria-label="${name}’s turn">
      <div>
        ${latest?.lines.length ? html`<brink-outcome .lines=${latest.lines} midway></brink-outcome>` : nothing}
        <brink-prompt
          .connection=${this.connection}
          .character=${id}
          .prompt=${prompt}
          .name=${own.length > 1 ? name : ''}
        ></brink-prompt>
        ${queued ? html`<p class="hint">${queued} more waiting after this</p>` : nothing}
      </div>
    </section>`;
  }

  private renderDialog(view: View): unknown {
    if (!this.dialog) return nothing;
    const seat = view.seats.find(({ id }) => id === view.seat);
    return html`<brink-dialog
      .heading=${this.dialog === 'menu' ? `${seat?.name}’s seat` : 'Another character'}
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
