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
import { t } from './text.ts';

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
      `${t('player.menu.chronicle-file', { table: view?.name ?? '' })}.html`,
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
      ${readable.map(({ id, name }) => html`<button @click=${() => (this.reading = id)}>${icon('book')} ${t('player.menu.sheet', { name })}</button>`)}
      ${this.characters.map(
        (character) =>
          html`<label class="check">
            <input
              type="checkbox"
              .checked=${live(this.isAway(character))}
              @change=${(event: Event) => this.connection.attempt({ type: 'character.edit', character: character.id, away: isTicked(event) })}
            />
            <span
              >${t('player.away.switch', { name: character.name })}<span class="hint"
                >${t('player.away.hint')}</span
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
              />${t('player.menu.buzz')}</label
            >`
          : nothing
      }
      <button @click=${() => this.dispatchEvent(new Event('add-character'))}>
        ${icon('plus')} ${t('player.menu.another')}
      </button>
      <button @click=${() => (this.step = 'share')}>${icon('phone')} ${t('player.menu.share')}</button>
      <a class="button" href=${linkTo('replay', table, key)}>${icon('play')} ${t('player.menu.replay')}</a>
      <button @click=${this.saveChronicle}>${icon('download')} ${t('player.menu.chronicle')}</button>
      <button @click=${() => (this.step = 'leave')}>${icon('close')} ${t('player.menu.forget')}</button>
    </div>`;
  }

  private renderSheet({ name, sheet }: CharacterView): TemplateResult {
    return html`<div class="stack">
      <h3>${name}</h3>
      <brink-own-sheet .system=${this.connection.view!.system} .sheet=${sheet}></brink-own-sheet>
      <button class="quiet" @click=${() => (this.reading = '')}>${icon('back')} ${t('player.back')}</button>
    </div>`;
  }

  private renderShare(): TemplateResult {
    const link = linkTo('play', this.connection.table, this.connection.key, location.origin);
    return html`<div class="stack">
      <p>${t('player.share.advice')}</p>
      <brink-qr-code .text=${link} label=${t('player.share.qr-code')}></brink-qr-code>
      <brink-copy-link .link=${link} label=${t('player.share.link')}></brink-copy-link>
    </div>`;
  }

  private renderLeave(): TemplateResult {
    return html`<div class="stack">
      <p>${t('player.forget.warning')}</p>
      <div class="row">
        <button class="danger" @click=${this.leave}>${t('player.forget.confirm')}</button>
        <button class="quiet" @click=${() => (this.step = 'menu')}>${t('player.forget.cancel')}</button>
      </div>
    </div>`;
  }
}
