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
import { t } from '../text.ts';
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
    if (!(await this.connection.ask({ heading, text, answers: { renew: t('keeper.seats.renew') } }))) return;
    await this.thenReadLinks(async () => {
      const { key } = await this.connection.call<{ key: string }>('/keys', { body });
      if (body.seat) this.reissued = { seat: body.seat, key };
    });
  }

  private async revoke({ id, name }: Seat): Promise<void> {
    const text = t('keeper.seats.remove-warning');
    if (
      await this.connection.ask({
        heading: t('keeper.seats.remove-question', { name }),
        text,
        answers: { remove: t('keeper.seats.remove-confirm') },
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
        <h3 class="eyebrow" id="players">${t('keeper.seats.players')}</h3>
        ${
          seats.length
            ? html`<ul class="lined">
                ${seats.map((seat) => this.renderSeat(seat))}
              </ul>`
            : html`<p class="hint">${t('keeper.seats.none')}</p>`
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
      <brink-qr-code .text=${link} label=${t('keeper.seats.qr-code', { label })}></brink-qr-code>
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
        t('keeper.seats.new-invitation-question'),
        t('keeper.seats.new-invitation-warning'),
      );
    const renew = html`<div>
      <button class="quiet small" @click=${reissue}>
        ${icon('key')} ${t('keeper.seats.new-invitation')}
      </button>
    </div>`;
    if (!inviteKey)
      return html`<div class="stack">
        <p>${t('keeper.seats.invitation-missing')}</p>
        ${renew}
      </div>`;
    return this.renderScannable(
      t('keeper.seats.invitation'),
      this.linkFor('join', inviteKey),
      t('keeper.seats.invitation-hint'),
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
        t('keeper.seats.new-link-question', { name }),
        t('keeper.seats.new-link-warning'),
      );
    return html`<li>
      <div class="row">
        <span class="lamp ${online ? 'lit' : ''}"></span>
        <p class="who">
          ${name}
          <span class="hint"
            >${online ? t('keeper.seats.online') : t('keeper.seats.offline')} ·
            ${played || t('keeper.seats.no-character')}</span
          >
        </p>
        <button
          class="quiet small"
          aria-label=${t('keeper.seats.whisper-to', { name })}
          @click=${() => this.open({ kind: 'whisper', seat: id })}
        >
          ${icon('whisper')} ${t('keeper.whisper.send')}
        </button>
        <button class="quiet small" aria-label=${t('keeper.seats.new-link-for', { name })} @click=${reissue}>
          ${icon('key')} ${t('keeper.seats.new-link')}
        </button>
        <button
          class="quiet small"
          aria-label=${t('keeper.seats.remove-one', { name })}
          @click=${() => this.revoke(seat)}
        >
          ${icon('trash')} ${t('keeper.seats.remove')}
        </button>
      </div>
      ${
        this.reissued?.seat === id
          ? this.renderScannable(
              t('keeper.seats.link', { name }),
              this.linkFor('play', this.reissued.key),
              t('keeper.seats.link-hint', { name }),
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
        t('keeper.seats.new-screen-link-question'),
        t('keeper.seats.new-screen-link-warning'),
      );
    return html`<section class="stack" aria-labelledby="screen">
      <h3 class="eyebrow" id="screen">
        ${this.connection.presence.screen ? t('keeper.seats.screen-open') : t('keeper.seats.screen-closed')}
      </h3>
      ${
        link
          ? html`<div class="field">
                <span>${t('keeper.seats.screen-hint')}</span
                ><brink-copy-link .link=${link} label=${t('keeper.seats.screen')}></brink-copy-link>
              </div>
              <div class="field">
                <span>${t('keeper.seats.overlay-hint')}</span
                ><brink-copy-link
                  .link=${withQuery(link, '?overlay')}
                  label=${t('keeper.seats.overlay')}
                ></brink-copy-link>
              </div>`
          : nothing
      }
      <div class="row">
        ${screenKey ? html`<a class="button small" target="_blank" href=${linkTo('screen', this.connection.table, screenKey)}>${icon('screen')} ${t('keeper.seats.screen-here')}</a>` : nothing}
        <button class="quiet small" @click=${reissue}>
          ${icon('key')} ${t('keeper.seats.new-screen-link')}
        </button>
      </div>
    </section>`;
  }
}
