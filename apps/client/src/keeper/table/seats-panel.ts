import '../../components/copy-link.ts';
import '../../components/notice.ts';
import '../../components/qr-code.ts';
import type { Links, Reissue, Seat } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { linkTo, type PageName } from '../../shell/keys.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { playedBy } from '../party/roster.ts';
import { namesOf } from '../wording.ts';
import { withQuery } from './links.ts';

/** The ways into the table: the invitation, each player's seat, and the table screen. */
@customElement('brink-seats-panel')
export class SeatsPanel extends DeskElement {
  @state() private links: Links | null = null;
  /** A seat's key is shown once, when it is made. */
  @state() private reissued: { seat: string; key: string } | null = null;

  static override styles = [
    consoleStyles,
    css`
      .scannable {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: var(--space-4);
      }
      .scannable .stack {
        flex: 1 1 16rem;
      }
      brink-qr-code {
        width: 11rem;
      }
      li .scannable {
        padding-block: var(--space-3);
      }
      .who {
        flex: 1 1 15rem;
        min-width: 0;
      }
    `,
  ];

  protected override firstUpdated(): void {
    void this.thenReadLinks(() => Promise.resolve());
  }

  private async thenReadLinks(change: () => Promise<unknown>): Promise<void> {
    try {
      await change();
      this.links = await this.connection.call<Links>('/links');
      this.fault = '';
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  private async reissue(body: Reissue, heading: string, text: string): Promise<void> {
    if (!(await this.connection.ask({ heading, text, answers: ['Make a new link'] }))) return;
    await this.thenReadLinks(async () => {
      const { key } = await this.connection.call<{ key: string }>('/keys', { body });
      if (body.seat) this.reissued = { seat: body.seat, key };
    });
  }

  private async revoke({ id, name }: Seat): Promise<void> {
    const text =
      'Their link stops working at once, and their characters stay with you. This cannot be undone.';
    if (
      await this.connection.ask({
        heading: `Remove ${name}?`,
        text,
        answers: ['Remove them'],
        dangerous: true,
      })
    )
      await this.thenReadLinks(() =>
        this.connection.call(`/seats/${encodeURIComponent(id)}`, { method: 'DELETE' }),
      );
  }

  private linkFor(page: PageName, key: string): string {
    return linkTo(page, this.connection.table, key, this.links?.origin ?? location.origin);
  }

  override render(): TemplateResult {
    const { links, fault } = this;
    if (!links) return html`<brink-notice kind=${fault ? 'error' : 'loading'}>${fault}</brink-notice>`;
    const { seats } = this.view;
    return html`<div class="stack sections">
      ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing} ${this.renderInvitation(links)}
      <section class="stack" aria-labelledby="players">
        <h3 class="eyebrow" id="players">Players</h3>
        ${
          seats.length
            ? html`<ul class="lined">
                ${seats.map((seat) => this.renderSeat(seat))}
              </ul>`
            : html`<p class="hint">Nobody has taken a seat yet.</p>`
        }
      </section>
      ${this.renderScreen(links)}
    </div>`;
  }

  private renderScannable(
    label: string,
    link: string,
    words: string,
    after: unknown = nothing,
  ): TemplateResult {
    return html`<div class="scannable">
      <brink-qr-code .text=${link} label="QR code: ${label}"></brink-qr-code>
      <div class="stack">
        <p>${words}</p>
        <brink-copy-link .link=${link} label=${label}></brink-copy-link>${after}
      </div>
    </div>`;
  }

  private renderInvitation({ inviteKey }: Links): TemplateResult {
    const reissue = (): unknown =>
      this.reissue(
        { role: 'invite' },
        'A new invitation?',
        'The old one stops working at once. Seated players keep their seats.',
      );
    const renew = html`<div>
      <button class="quiet small" @click=${reissue}>${icon('key')} New invitation</button>
    </div>`;
    if (!inviteKey)
      return html`<div class="stack">
        <p>This table needs a new invitation.</p>
        ${renew}
      </div>`;
    return this.renderScannable(
      'Invitation',
      this.linkFor('join', inviteKey),
      'Players scan this, type a name, and are seated.',
      renew,
    );
  }

  private renderSeat(seat: Seat): TemplateResult {
    const { id, name } = seat;
    const online = this.connection.presence.seats.includes(id);
    const played = namesOf(playedBy(this.view.characters, id));
    const reissue = (): unknown =>
      this.reissue(
        { role: 'player', seat: id },
        `A new link for ${name}?`,
        'Their old link stops working at once, on every device. They keep their characters.',
      );
    return html`<li>
      <div class="row">
        <span class="lamp ${online ? 'lit' : ''}"></span>
        <p class="who">
          ${name} <span class="hint">${online ? 'online' : 'offline'} · ${played || 'no character yet'}</span>
        </p>
        <button
          class="quiet small"
          aria-label="Whisper to ${name}"
          @click=${() => this.open({ kind: 'whisper', seat: id })}
        >
          ${icon('whisper')} Whisper
        </button>
        <button class="quiet small" aria-label="New link for ${name}" @click=${reissue}>
          ${icon('key')} New link
        </button>
        <button class="quiet small" aria-label="Remove ${name}" @click=${() => this.revoke(seat)}>
          ${icon('trash')} Remove
        </button>
      </div>
      ${
        this.reissued?.seat === id
          ? this.renderScannable(
              `${name}’s link`,
              this.linkFor('play', this.reissued.key),
              `This is ${name}’s seat. It is shown only now.`,
            )
          : nothing
      }
    </li>`;
  }

  private renderScreen({ screenKey }: Links): TemplateResult {
    const link = screenKey && this.linkFor('screen', screenKey);
    const reissue = (): unknown =>
      this.reissue(
        { role: 'screen' },
        'A new link for the screen?',
        'Every screen and overlay on the old link goes dark at once.',
      );
    return html`<section class="stack" aria-labelledby="screen">
      <h3 class="eyebrow" id="screen">
        Table screen · ${this.connection.presence.screen ? 'open' : 'not open'}
      </h3>
      ${
        link
          ? html`<div class="field">
                <span>For a television or projector</span
                ><brink-copy-link .link=${link} label="Table screen"></brink-copy-link>
              </div>
              <div class="field">
                <span>Transparent, to lay over a stream</span
                ><brink-copy-link .link=${withQuery(link, '?overlay')} label="Overlay"></brink-copy-link>
              </div>`
          : nothing
      }
      <div class="row">
        ${screenKey ? html`<a class="button small" target="_blank" href=${linkTo('screen', this.connection.table, screenKey)}>${icon('screen')} Open the screen here</a>` : nothing}
        <button class="quiet small" @click=${reissue}>${icon('key')} New screen link</button>
      </div>
    </section>`;
  }
}
