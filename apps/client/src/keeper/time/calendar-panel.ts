import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { same, timeText } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { type Reading, readingOf, startFor } from './calendar.ts';
import { readingInput } from './reading-input.ts';

/** The Keeper says what time it is now, and the table's start is moved to make it so. */
@customElement('brink-calendar-panel')
export class CalendarPanel extends DeskElement {
  @state() private typed: Partial<Reading> = {};
  @query('[type=date]') private dateField!: HTMLInputElement;

  static override styles = [
    consoleStyles,
    css`
      .fields {
        display: grid;
        grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
        gap: var(--space-2);
      }
      .display {
        font-size: var(--text-l);
        text-wrap: balance;
      }
      .clear {
        margin-inline-end: auto;
      }
    `,
  ];

  private get now(): Reading {
    return { ...readingOf(this.view), ...this.typed };
  }

  private clearDate(): void {
    this.dateField.value = '';
    this.typed = { ...this.typed, date: '' };
    this.dateField.focus();
  }

  private async set(event: Event): Promise<void> {
    event.preventDefault();
    const { clock, seq } = this.view;
    const start = startFor(clock, this.now);
    if (this.busy || !start) return;
    // The start is right only for the clock that it was worked out from.
    if (same(start, this.view.start) || (await this.submit({ type: 'table.configure', start, expect: seq })))
      this.finish();
  }

  override render(): TemplateResult {
    const first = readingOf(this.view);
    return html`<form class="stack" @submit=${this.set}>
      <p class="dim">${t('keeper.calendar.about')}</p>
      <div class="fields">
        ${readingInput('date', t('keeper.calendar.date'), first.date, (date) => (this.typed = { ...this.typed, date }))}
        ${readingInput('time', t('keeper.calendar.time'), first.time, (time) => (this.typed = { ...this.typed, time }))}
      </div>
      <div role="status">${this.renderResult()}</div>
      ${this.renderFault()}
      <div class="row ends">
        <button type="button" class="quiet clear" ?hidden=${!this.now.date} @click=${this.clearDate}>
          ${t('keeper.calendar.clear')}
        </button>
        <button class="primary" aria-disabled=${this.busy}>${t('keeper.calendar.set')}</button>
      </div>
    </form>`;
  }

  private renderResult(): TemplateResult {
    const { clock } = this.view;
    if (!this.now.time) return html`<p class="hint">${t('keeper.calendar.no-time')}</p>`;
    const start = startFor(clock, this.now);
    if (!start) return html`<p class="fault">${t('keeper.calendar.too-early')}</p>`;
    return html`<p class="hint">${t('keeper.calendar.result')}</p>
      <p class="display figures">${timeText(clock, start)}</p>`;
  }
}
