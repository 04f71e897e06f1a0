import type { Draft, TimeCommand } from '@brink/events';
import { LONGEST_SCENE } from '@brink/rules/client';
import { spanOf } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { timeText } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { active, owing } from '../party/roster.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';
import { forecastList, forecastStyles } from './forecast-list.ts';
import { Foresight } from './foresight.ts';
import { type Passage, secondsLeft, spanFault } from './passing.ts';

/** Says what passing some time would bring, and passes it only over the table that this was said of. */
@customElement('brink-passage-panel')
export class PassagePanel extends DeskElement {
  @property({ attribute: false }) passage!: Passage;
  @property({ attribute: false }) auto = false;
  @property({ attribute: false }) passed?: () => void;
  @query('.primary') private confirmButton!: HTMLButtonElement;
  private readonly foresight = new Foresight(this);

  static override styles = [
    consoleStyles,
    forecastStyles,
    css`
      .display {
        font-size: var(--text-l);
        text-wrap: balance;
      }
      .pinned {
        --gap: var(--space-2);
        border-top: 1px solid var(--line);
      }
    `,
  ];

  private get seconds(): number {
    return secondsLeft(this.passage, this.view);
  }

  private get command(): Draft<TimeCommand> {
    return this.passage === 'night' ? { type: 'day.end' } : { type: 'clock.advance', seconds: this.seconds };
  }

  protected override firstUpdated(): void {
    // Enter then passes the time. The dialog takes the focus as it opens.
    setTimeout(() => this.confirmButton.focus({ preventScroll: true }));
  }

  protected override willUpdate(): void {
    if (!this.busy) this.foresight.follow(spanFault(this.seconds) ? null : this.command);
  }

  private async confirm(): Promise<void> {
    const { current } = this.foresight;
    if (this.busy || !current) return;
    // Time cannot pass over an open roll.
    const auto = this.auto || owing(active(this.view.characters)).length > 0 || undefined;
    if (!(await this.submit({ ...this.command, auto, expect: current.seq }))) return;
    this.finish();
    this.passed?.();
  }

  override render(): TemplateResult {
    const { view, seconds, foresight } = this;
    const waited = owing(active(view.characters));
    const impossible = spanFault(seconds);
    const rolls = foresight.latest?.characters.some(({ due }) => due.length);
    const span = spanOf(seconds);
    const verb =
      this.passage === 'night'
        ? t('keeper.time.end-day', { day: view.day })
        : t('keeper.bar.let-pass', { span });
    return html`<div class="stack">
      ${
        impossible
          ? html`<p class="fault" role="alert">${impossible}</p>`
          : html`<div>
                <p class="display figures">
                  ${t('keeper.passage.until', { time: timeText(view.clock + seconds, view.start) })}
                </p>
                <p class="hint">
                  ${t(this.passage === 'night' ? 'keeper.passage.night' : seconds < LONGEST_SCENE ? 'keeper.passage.short' : 'keeper.passage.long', { span })}
                </p>
              </div>
              ${forecastList(foresight, view)}`
      }
      <div class="stack pinned">
        ${waited.length ? html`<p>${t('keeper.time.owed', { names: namesOf(waited) })}</p>` : nothing}
        ${rolls && !waited.length ? tick(t('keeper.time.auto'), this.auto, (auto) => (this.auto = auto)) : nothing}
        ${this.renderFault()}
        <div class="row ends">
          <button @click=${this.finish}>${t('keeper.common.cancel')}</button>
          <button
            class="primary"
            ?hidden=${!!impossible}
            aria-disabled=${this.busy || !foresight.current}
            @click=${() => this.confirm()}
          >
            ${waited.length ? t('keeper.time.owed-roll') : verb}
          </button>
        </div>
      </div>
    </div>`;
  }
}
