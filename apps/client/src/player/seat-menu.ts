import '../components/copy-link.ts';
import '../components/qr-code.ts';
import './own-sheet.ts';
import type { CharacterView } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { isTicked } from '../components/input-events.ts';
import { toast } from '../components/toast.ts';
import { ConnectedElement } from '../connection/connected-element.ts';
import { download, messageOf } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keepKey, linkTo } from '../shell/keys.ts';
import { buzzes, setBuzzing } from './buzz.ts';

/** What a player needs once an evening. Fires `add-character`. */
@customElement('brink-seat-menu')
export class SeatMenu extends ConnectedElement {
  @property({ attribute: false }) characters: CharacterView[] = [];
  @state() private step: 'menu' | 'share' | 'leave' = 'menu';
  /** The character whose sheet is open. */
  @state() private reading = '';

  static override styles = [
    sharedStyles,
    css`
      .menu {
        --gap: var(--space-1);
      }
      .menu :is(button, .button) {
        justify-content: start;
        gap: var(--space-3);
        padding-inline: 0;
        border-color: transparent;
      }
      .menu .icon {
        width: 1.375rem;
        color: var(--brass);
      }
      .check .hint {
        display: block;
      }
      brink-qr-code {
        justify-self: center;
        width: min(15rem, 100%);
      }
    `,
  ];

  private saveChronicle(): void {
    const { table, key, view } = this.connection;
    download(
      `/tables/${table}/chronicle?format=html&edition=players`,
      key,
      `${view?.name} chronicle.html`,
    ).catch((error: unknown) => toast(messageOf(error), { tone: 'dire' }));
  }

  private leave(): void {
    for (const page of ['play', 'replay'] as const) keepKey(page, this.connection.table, null);
    location.replace('/');
  }

  /** What the player last asked for, even while that is on its way. */
  private isAway({ id, away }: CharacterView): boolean {
    const asked = this.connection.pending.findLast(
      (command) => command.type === 'character.edit' && command.character === id,
    );
    return (asked?.type === 'character.edit' ? asked.away : undefined) ?? away;
  }

  override render(): TemplateResult {
    if (this.step === 'share') return this.renderShare();
    if (this.step === 'leave') return this.renderLeave();
    const read = this.characters.find(({ id }) => id === this.reading);
    if (read) return this.renderSheet(read);
    const { table, key } = this.connection;
    // Where numbers are hidden, sheets arrive empty.
    const readable = this.characters.filter(({ sheet }) => Object.keys(sheet).length > 0);
    return html`<div class="stack menu">
      ${readable.map(({ id, name }) => html`<button @click=${() => (this.reading = id)}>${icon('book')} ${name}’s sheet</button>`)}
      ${this.characters.map(
        (character) =>
          html`<label class="check">
            <input
              type="checkbox"
              .checked=${live(this.isAway(character))}
              @change=${(event: Event) => this.connection.attempt({ type: 'character.edit', character: character.id, away: isTicked(event) })}
            />
            <span
              >${character.name} is away<span class="hint"
                >Left out of group horrors; Brink makes any roll.</span
              ></span
            >
          </label>`,
      )}
      ${
        'vibrate' in navigator
          ? html`<label class="check"
              ><input
                type="checkbox"
                .checked=${buzzes()}
                @change=${(event: Event) => setBuzzing(isTicked(event))}
              />Buzz when I am needed</label
            >`
          : nothing
      }
      <button @click=${() => this.dispatchEvent(new Event('add-character'))}>
        ${icon('plus')} Play another character
      </button>
      <button @click=${() => (this.step = 'share')}>${icon('phone')} Use this seat on another device</button>
      <a class="button" href=${linkTo('replay', table, key)}>${icon('play')} Replay the story</a>
      <button @click=${this.saveChronicle}>${icon('download')} Save the chronicle</button>
      <button @click=${() => (this.step = 'leave')}>${icon('close')} Forget this seat on this device</button>
    </div>`;
  }

  private renderSheet({ name, sheet }: CharacterView): TemplateResult {
    return html`<div class="stack">
      <h3>${name}</h3>
      <brink-own-sheet .system=${this.connection.view!.system} .sheet=${sheet}></brink-own-sheet>
      <button class="quiet" @click=${() => (this.reading = '')}>${icon('back')} Back</button>
    </div>`;
  }

  private renderShare(): TemplateResult {
    const link = linkTo('play', this.connection.table, this.connection.key, location.origin);
    return html`<div class="stack">
      <p>
        Scan this with your other device. Both stay in step. Whoever has this link plays as you and reads your
        whispers.
      </p>
      <brink-qr-code .text=${link} label="QR code of your seat’s link"></brink-qr-code>
      <brink-copy-link .link=${link} label="Your seat’s link"></brink-copy-link>
    </div>`;
  }

  private renderLeave(): TemplateResult {
    return html`<div class="stack">
      <p>
        Your seat and characters stay at the table. To come back you will need another device that holds the
        seat, or a new link from the Keeper.
      </p>
      <div class="row">
        <button class="danger" @click=${this.leave}>Forget it</button>
        <button class="quiet" @click=${() => (this.step = 'menu')}>Keep it</button>
      </div>
    </div>`;
  }
}
