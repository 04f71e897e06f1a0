import '../components/masthead.ts';
import '../components/notice.ts';
import type { Invitation, NewSeat, SeatKey } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { call, isKeyRefused, messageOf } from '../connection/http.ts';
import { randomId } from '../connection/random-id.ts';
import { sharedStyles } from '../design/styles.ts';
import { recall, remember } from '../shell/device.ts';
import { keepKey, keyFor, keyIsRefused, linkTo } from '../shell/keys.ts';
import { defineText } from '../shell/language.ts';
import { Page } from '../shell/page.ts';
import en from './words/en.ts';

const t = defineText(en);

@customElement('brink-join-page')
export default class JoinPage extends Page {
  @state() private invitation: Invitation | null = null;
  @state() private failure: unknown = null;
  @state() private refusal = '';
  @state() private busy = false;
  @query('input') private nameInput!: HTMLInputElement;
  /** Sent again as it was, so that a lost answer leaves no spare seat. */
  private asked: NewSeat | null = null;

  static override styles = [
    sharedStyles,
    css`
      .door {
        --gap: var(--space-5);
        max-width: 24rem;
        margin: auto;
        padding: 8dvh var(--space-5) var(--space-5);
      }
      input,
      .primary {
        min-height: 3.5rem;
        font-size: var(--text-l);
      }
      .field,
      .hint,
      input {
        text-align: center;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.arrive();
  }

  private async arrive(): Promise<void> {
    this.failure = null;
    const seatKey = keyFor('play', this.table);
    if (seatKey && !(await keyIsRefused('play', this.table, seatKey)))
      return location.replace(linkTo('play', this.table));
    try {
      this.invitation = await call<Invitation>(`/tables/${this.table}/invitation`, { key: this.key });
      document.title = t('join.title', { table: this.invitation.name });
      await this.updateComplete;
      this.nameInput.focus();
    } catch (error) {
      this.failure = error;
    }
  }

  private async takeSeat(event: Event): Promise<void> {
    event.preventDefault();
    const name = this.nameInput.value.trim();
    this.refusal = name ? '' : t('join.name.missing');
    if (!name || this.busy) return;
    this.busy = true;
    try {
      if (this.asked?.name !== name) this.asked = { name, attempt: randomId() + randomId() };
      const { key } = await call<SeatKey>(`/tables/${this.table}/seats`, { key: this.key, body: this.asked });
      remember('player-name', name);
      location.replace(linkTo('play', this.table, keepKey('play', this.table, key) ? null : key));
    } catch (error) {
      this.refusal = messageOf(error);
      this.busy = false;
    }
  }

  override render(): TemplateResult {
    return html`<main>${this.invitation ? this.renderDoor(this.invitation) : this.renderWait()}</main>`;
  }

  private renderWait(): TemplateResult {
    if (!this.failure)
      return html`<brink-notice page kind="loading" heading=${t('join.finding')}></brink-notice>`;
    if (isKeyRefused(this.failure))
      return html`<brink-notice page kind="error" heading=${t('join.withdrawn.heading')}
        >${t('join.withdrawn.advice')}</brink-notice
      >`;
    return html`<brink-notice page kind="error" heading=${t('join.no-answer')}>
      ${messageOf(this.failure)}<button slot="action" @click=${this.arrive}>${t('join.try-again')}</button>
    </brink-notice>`;
  }

  private renderDoor({ name }: Invitation): TemplateResult {
    const invited = t.rich('join.invited', {
      table: name,
      lead: (words: unknown) => html`<p class="eyebrow">${words}</p>`,
      heading: (words: unknown) => html`<h1>${words}</h1>`,
    });
    return html`<div class="door stack">
      <brink-masthead>${invited}</brink-masthead>
      <form class="stack" @submit=${this.takeSeat}>
        <label class="field"
          ><span>${t('join.name.label')}</span
          ><input
            maxlength="200"
            autocomplete="nickname"
            autocapitalize="words"
            enterkeyhint="go"
            value=${recall('player-name') ?? ''}
        /></label>
        ${this.refusal ? html`<p class="fault" role="alert">${this.refusal}</p>` : nothing}
        <button class="primary" ?disabled=${this.busy}>${t('join.take-seat')}</button>
        <p class="hint">${t('join.name.hint')}</p>
      </form>
    </div>`;
  }
}
