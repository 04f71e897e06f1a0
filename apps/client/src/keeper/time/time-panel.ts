import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from '@brink/rules/client';
import { spanOf } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { icon } from '../../design/icons.ts';
import { say } from '../../shell/language.ts';
import { consoleStyles } from '../console.styles.ts';
import { tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';
import { advance, runningOut, secondsIn, type Span } from './passing.ts';
import { spanInput, spanStyles } from './span-input.ts';

const STEPS = [ROUND, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, WEEK, MONTH];
const MOST_RUNNING = 4;

/** Moves the clock, and ends or begins the story's units of time. */
@customElement('brink-time-panel')
export class TimePanel extends DeskElement {
  @state() private span: Span = { amount: 30, unit: 'minutes' };
  @state() private auto = false;

  static override styles = [
    consoleStyles,
    spanStyles,
    css`
      .grid {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: var(--space-2);
      }
      .grid.two {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .grid button {
        padding-inline: 0;
        font-size: var(--text-s);
      }
      form.row,
      li.row {
        flex-wrap: nowrap;
      }
    `,
  ];

  private async run(pass: () => Promise<boolean>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    if (await pass()) this.finish();
    this.busy = false;
  }

  private advance(seconds: number): Promise<void> {
    return this.run(() => advance(this.connection, seconds, this.auto));
  }

  private mark(type: 'scene.end' | 'day.end' | 'session.start'): Promise<void> {
    return this.run(() => this.connection.attempt({ type, auto: this.auto || undefined }));
  }

  private submitted(event: Event): void {
    event.preventDefault();
    void this.advance(secondsIn(this.span));
  }

  private planDowntime(): void {
    this.finish();
    this.open({ kind: 'downtime' });
  }

  override render(): TemplateResult {
    const { scene, day, session } = this.view;
    return html`<div class="stack sections">
      <section class="stack" aria-labelledby="pass">
        <h3 class="eyebrow" id="pass">${t('keeper.time.heading')}</h3>
        <div class="grid">
          ${STEPS.map((seconds) => html`<button @click=${() => this.advance(seconds)}>${say(spanOf(seconds))}</button>`)}
        </div>
        <form class="row" @submit=${this.submitted}>
          ${spanInput(this.span, (span) => (this.span = span))}
          <button class="grow">${t('keeper.time.pass')}</button>
        </form>
      </section>

      <section class="stack" aria-labelledby="story">
        <h3 class="eyebrow" id="story">${t('keeper.time.story')}</h3>
        <div class="grid two">
          <button @click=${() => this.mark('scene.end')}>${t('keeper.time.end-scene', { scene })}</button>
          <button @click=${() => this.mark('day.end')}>${t('keeper.time.end-day', { day })}</button>
          <button @click=${() => this.mark('session.start')}>
            ${t('keeper.time.start-session', { session: session + 1 })}
          </button>
          <button @click=${this.planDowntime}>${icon('moon')} ${t('keeper.time.downtime')}</button>
        </div>
        ${tick(t('keeper.time.auto'), this.auto, (auto) => (this.auto = auto))}
      </section>
      ${this.renderRunning()}
    </div>`;
  }

  private renderRunning(): unknown {
    const { characters, clock } = this.view;
    const running = runningOut(characters, clock).slice(0, MOST_RUNNING);
    if (!running.length) return nothing;
    return html`<section class="stack" aria-labelledby="running">
      <h3 class="eyebrow" id="running">${t('keeper.time.running')}</h3>
      <ul class="lined">
        ${running.map(
          ({ names, label, until }) =>
            html`<li class="row">
              <p class="grow">${label} <span class="hint">${namesOf(names)}</span></p>
              <button
                class="small"
                aria-label=${t('keeper.time.skip', { span: spanOf(until - clock), label })}
                @click=${() => this.advance(until - clock)}
              >
                ${say(spanOf(until - clock))}
              </button>
            </li>`,
        )}
      </ul>
    </section>`;
  }
}
