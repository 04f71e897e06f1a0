import type { Tone } from '@brink/events';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import type { Status } from '../connection/table-connection.ts';
import { baseStyles } from '../design/styles.ts';
import { t } from './text.ts';

const TONES: Record<Status, Tone> = {
  connecting: 'plain',
  live: 'good',
  offline: 'dire',
  waiting: 'bad',
  closed: 'dire',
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
    const held =
      status !== 'live' && pending.length ? ` · ${t('ui.status.unsent', { count: pending.length })}` : '';
    return html`<p class="eyebrow ${TONES[status]}" role="status">${t(`ui.status.${status}`)}${held}</p>`;
  }
}
