import {
  DAWN,
  DAY,
  HOUR,
  MINUTE,
  MONTH,
  nightFrom,
  ROUND,
  timeText,
  untilTimeOfDay,
  WEEK,
} from '@brink/rules/client';
import { spanOf } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dayAndTime } from '../../components/clock-face.ts';
import { icon } from '../../design/icons.ts';
import { say } from '../../shell/language.ts';
import { consoleStyles } from '../console.styles.ts';
import { tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';
import { clockAt, type Reading } from './calendar.ts';
import { pass, type Passage, runningOut, secondsIn, type Span } from './passing.ts';
import { readingInput } from './reading-input.ts';
import { spanInput, spanStyles } from './span-input.ts';

const STEPS = [ROUND, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY, WEEK, MONTH];
const TIMES_OF_DAY = [
  ['dawn', DAWN],
  ['noon', 12 * HOUR],
  ['dusk', 18 * HOUR],
  ['midnight', 0],
] as const;
const MOST_RUNNING = 4;

const hintedButton = (label: string, hint: string, run: () => unknown, detail?: string): TemplateResult =>
  html`<button class="hinted" title=${detail ?? nothing} @click=${run}>
    ${label} <span class="hint figures">${hint}</span>
  </button>`;

/** Moves the clock, and ends or begins the story's units of time. */
@customElement('brink-time-panel')
export class TimePanel extends DeskElement {
  @state() private span: Span = { amount: 30, unit: 'minutes' };
  @state() private auto = false;
  private readonly typed: Reading = { date: '', time: '' };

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
      .hinted {
        flex-direction: column;
        gap: 0;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
        gap: var(--space-4) var(--space-5);
      }
      .typed {
        display: flex;
        align-items: end;
        gap: var(--space-2);
      }
      .typed .field {
        flex: 1 1 auto;
      }
      .typed input {
        padding-inline: var(--space-2) var(--space-1);
        font-size: var(--text-s);
      }
      form.row,
      li.row {
        flex-wrap: nowrap;
      }
    `,
  ];

  private pass(passage: Passage): Promise<void> {
    return pass(this.connection, passage, this.auto, () => this.finish());
  }

  private async mark(
    command: { type: 'scene.end' | 'session.start' } | { type: 'day.end'; night: false },
  ): Promise<void> {
    if (!this.busy && (await this.submit({ ...command, auto: this.auto || undefined }))) this.finish();
  }

  private passTyped(event: Event): void {
    event.preventDefault();
    void this.pass({ seconds: secondsIn(this.span) });
  }

  private skipToTyped(event: Event): void {
    event.preventDefault();
    void this.pass({ until: clockAt(this.view, this.typed) });
  }

  private swapFor(kind: 'downtime' | 'calendar'): void {
    this.finish();
    this.open({ kind });
  }

  override render(): TemplateResult {
    return html`<div class="columns">
      <div class="stack sections">${this.renderSpans()} ${this.renderStory()}</div>
      <div class="stack sections">${this.renderSkips()} ${this.renderRunning()}</div>
    </div>`;
  }

  private renderSpans(): TemplateResult {
    return html`<section class="stack" aria-labelledby="pass">
      <h3 class="eyebrow" id="pass">${t('keeper.time.heading')}</h3>
      <div class="grid">
        ${STEPS.map((seconds) => html`<button @click=${() => this.pass({ seconds })}>${say(spanOf(seconds))}</button>`)}
      </div>
      <form class="row" @submit=${this.passTyped}>
        ${spanInput(this.span, (span) => (this.span = span))}
        <button class="grow">${t('keeper.time.pass')}</button>
      </form>
    </section>`;
  }

  private renderStory(): TemplateResult {
    const { scene, day, session, clock, start } = this.view;
    // The date would not fit, and the panel that follows gives it.
    const morning = dayAndTime({ clock: clock + nightFrom(this.view), start });
    return html`<section class="stack" aria-labelledby="story">
      <h3 class="eyebrow" id="story">${t('keeper.time.story')}</h3>
      <div class="grid two">
        ${hintedButton(t('keeper.time.end-day', { day }), t('keeper.passage.until', { time: morning }), () => this.pass('night'))}
        ${hintedButton(t('keeper.time.safe-moment'), t('keeper.time.safe-moment-hint'), () => this.mark({ type: 'day.end', night: false }), t('keeper.time.safe-moment-detail'))}
        <button @click=${() => this.mark({ type: 'scene.end' })}>
          ${t('keeper.time.end-scene', { scene })}
        </button>
        <button @click=${() => this.mark({ type: 'session.start' })}>
          ${t('keeper.time.start-session', { session: session + 1 })}
        </button>
        <button @click=${() => this.swapFor('downtime')}>${icon('moon')} ${t('keeper.time.downtime')}</button>
        <button @click=${() => this.swapFor('calendar')}>${icon('edit')} ${t('keeper.time.calendar')}</button>
      </div>
      ${tick(t('keeper.time.auto'), this.auto, (auto) => (this.auto = auto))} ${this.renderFault()}
    </section>`;
  }

  private renderSkips(): TemplateResult {
    const { view } = this;
    return html`<section class="stack" aria-labelledby="skip">
      <h3 class="eyebrow" id="skip">${t('keeper.time.skip-to')}</h3>
      <div class="grid">
        ${TIMES_OF_DAY.map(([name, seconds]) => hintedButton(t(`keeper.time.${name}`), timeText(seconds), () => this.pass({ until: view.clock + untilTimeOfDay(view, seconds) })))}
      </div>
      <form class="typed" @submit=${this.skipToTyped}>
        ${readingInput('time', t('keeper.time.skip-time'), '', (time) => (this.typed.time = time))}
        ${view.start.date ? readingInput('date', t('keeper.time.skip-date'), '', (date) => (this.typed.date = date)) : nothing}
        <button>${t('keeper.time.skip-typed')}</button>
      </form>
    </section>`;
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
                @click=${() => this.pass({ until })}
              >
                ${say(spanOf(until - clock))}
              </button>
            </li>`,
        )}
      </ul>
    </section>`;
  }
}
