import type { View } from '@brink/events';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { call } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keysFor, linkTo, type PageName } from '../shell/keys.ts';
import { tableListStyles } from './table-list.styles.ts';
import { t } from './text.ts';

interface Held {
  link: string;
  view: View;
}

const roleIn = ({ seats, seat }: View): string => {
  const name = seats.find(({ id }) => id === seat)?.name;
  return name ? t('lobby.seats.player', { name }) : t('lobby.seats.keeper');
};

/** The tables that this device holds a working key to. */
@customElement('brink-held-seats')
export class HeldSeats extends LitElement {
  @property({ attribute: false }) pages: PageName[] = [];
  @state() private held: Held[] = [];

  static override styles = [sharedStyles, tableListStyles];

  protected override async firstUpdated(): Promise<void> {
    const asked = this.pages.flatMap((page) =>
      keysFor(page).map(async ([table, key]) => ({
        link: linkTo(page, table),
        view: await call<View>(`/tables/${table}/state`, { key }),
      })),
    );
    this.held = (await Promise.allSettled(asked)).flatMap((answer) =>
      answer.status === 'fulfilled' ? [answer.value] : [],
    );
  }

  override render(): unknown {
    if (!this.held.length) return nothing;
    return html`<h2 class="eyebrow ruled">${t('lobby.seats.heading')}</h2>
      <ul class="tables">
        ${this.held.map(
          ({ link, view }) =>
            html`<li>
              <a class="button table" href=${link}
                ><span
                  ><span class="display">${view.name}</span><span class="hint">${roleIn(view)}</span></span
                >${icon('forward')}</a
              >
            </li>`,
        )}
      </ul>`;
  }
}
