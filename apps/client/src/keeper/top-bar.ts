import '../components/connection-badge.ts';
import { HOUR, MINUTE, ROUND } from '@brink/rules/client';
import { spanOf } from '@brink/rules/words';
import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dateText, dayAndTime } from '../components/clock-face.ts';
import { icon } from '../design/icons.ts';
import { consoleStyles } from './console.styles.ts';
import { DeskElement } from './desk-element.ts';
import { t } from './text.ts';
import { pass } from './time/passing.ts';

const STEPS: [string, number][] = [
  [t('keeper.bar.add-round'), ROUND],
  [t('keeper.bar.add-ten-minutes'), 10 * MINUTE],
  [t('keeper.bar.add-hour'), HOUR],
];

/** Where the story stands, the clock, and the way to everything else. */
@customElement('brink-top-bar')
export class TopBar extends DeskElement {
  static override styles = [
    consoleStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .bar,
      .time,
      .rest {
        display: flex;
        align-items: center;
        gap: var(--space-1);
      }
      .bar {
        gap: var(--space-2);
      }
      .place,
      .rest {
        flex: 1 1 0;
      }
      .place {
        min-width: 0;
      }
      .rest {
        justify-content: end;
        gap: var(--space-2);
      }
      h1 {
        font-size: var(--text-l);
        line-height: 1.2;
      }
      button {
        white-space: nowrap;
      }
      .clock {
        padding-inline: var(--space-3);
      }
      .clock .date {
        display: block;
        font-size: var(--text-xs);
        line-height: 1;
      }
      .clock .icon {
        color: var(--brass);
      }
      @container (max-width: 68rem) {
        .step {
          display: none;
        }
      }
      @container (max-width: 46rem) {
        .mark,
        .players {
          display: none;
        }
        .rest {
          flex: none;
        }
      }
      @container (max-width: 30rem) {
        .clock {
          padding-inline: var(--space-2);
          font-size: var(--text-s);
        }
        .rest {
          gap: 0;
        }
        .live {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { name, scene, session, seats } = this.view;
    const desk = this.connection;
    const online = seats.filter(({ id }) => desk.presence.seats.includes(id)).length;
    return html`<div class="bar">
      <div class="place">
        <h1 class="clipped">${name}</h1>
        <p class="hint clipped">${t('keeper.bar.place', { session, scene, system: this.info.name })}</p>
      </div>
      <div class="time" role="group" aria-label=${t('keeper.common.clock')}>
        <button class="clock figures" @click=${() => this.open({ kind: 'time' })}>
          ${icon('clock')}<span class="unseen">${t('keeper.bar.clock')}</span>
          <span>${dayAndTime(this.view)} <span class="hint date">${dateText(this.view)}</span></span>
        </button>
        ${STEPS.map(
          ([label, seconds]) =>
            html`<button
              class="quiet small step"
              title=${t('keeper.bar.let-pass', { span: spanOf(seconds) })}
              @click=${() => pass(desk, { seconds })}
            >
              ${label}
            </button>`,
        )}
        <button class="quiet small mark" @click=${() => desk.attempt({ type: 'scene.end' })}>
          ${t('keeper.bar.end-scene')}
        </button>
        <button class="quiet small mark" @click=${() => pass(desk, 'night')}>
          ${t('keeper.bar.end-day')}
        </button>
      </div>
      <div class="rest">
        <button class="quiet small players" @click=${() => this.open({ kind: 'seats' })}>
          ${icon('person')}
          ${seats.length ? t('keeper.bar.online', { online, count: seats.length }) : t('keeper.bar.invite')}
        </button>
        <brink-connection-badge class="live" .connection=${desk}></brink-connection-badge>
        <button class="quiet" aria-label=${t('keeper.bar.menu')} @click=${() => this.open({ kind: 'menu' })}>
          ${icon('menu')}
        </button>
      </div>
    </div>`;
  }
}
