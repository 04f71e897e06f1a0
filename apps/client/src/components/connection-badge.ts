import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import type { Status } from '../connection/table-connection.ts';
import { baseStyles } from '../design/styles.ts';

const WORDING: Record<Status, [text: string, tone: string]> = {
  connecting: ['Connecting', 'plain'],
  live: ['Live', 'good'],
  offline: ['Offline', 'dire'],
  waiting: ['Not saving', 'bad'],
  closed: ['Closed', 'dire'],
};

/** `<brink-connection-badge .connection>` */
@customElement('brink-connection-badge')
export class ConnectionBadge extends ConnectedElement {
  static override styles = [
    baseStyles,
    css`
      .eyebrow {
        display: flex;
        align-items: center;
        gap: 0.6em;
        color: var(--tone);
        white-space: nowrap;
      }
      .eyebrow::before {
        content: '';
        width: 0.55em;
        height: 0.55em;
        border: 1px solid;
        rotate: 45deg;
      }
      .good::before {
        background: currentColor;
      }
    `,
  ];

  override render(): TemplateResult {
    const { status, pending } = this.connection;
    const [text, tone] = WORDING[status];
    const held = status !== 'live' && pending.length ? ` · ${pending.length} to send` : '';
    return html`<p class="eyebrow ${tone}" role="status">${text}${held}</p>`;
  }
}
