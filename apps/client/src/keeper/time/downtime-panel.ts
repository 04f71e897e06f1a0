import '../../components/form.ts';
import '../../components/log-lines.ts';
import '../change-list.ts';
import type { CharacterView, Draft, TimeCommand, Values, View } from '@brink/events';
import { spanOf } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { byAction } from '../../components/by-action.ts';
import type { Form } from '../../components/form.ts';
import { icon } from '../../design/icons.ts';
import { language } from '../../shell/language.ts';
import { timeText } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { regimenOf } from '../party/character-fields.ts';
import { active, owing } from '../party/roster.ts';
import { characterChanges } from '../preview/character-changes.ts';
import { clockRow } from '../preview/table-changes.ts';
import { t } from '../text.ts';
import { departures, namesOf } from '../wording.ts';
import { forecastList, forecastStyles, forecastTally } from './forecast-list.ts';
import { Foresight } from './foresight.ts';
import { secondsIn, type Span, spanFault } from './passing.ts';
import { regimenChanges, sharedRegimen } from './regimens.ts';
import { spanInput, spanStyles } from './span-input.ts';

/** A stretch of time for the whole party, each on their regimen, and then what came of it. */
@customElement('brink-downtime-panel')
export class DowntimePanel extends DeskElement {
  @state() private span: Span = { amount: 1, unit: 'months' };
  @state() private auto = true;
  @state() private forAll: Values = {};
  @state() private forEach = new Map<string, Values>();
  @state() private opened = '';
  /** Set once the downtime has been taken. */
  @state() private taken: { seq: number; before: View } | null = null;
  private readonly foresight = new Foresight(this);

  static override styles = [
    consoleStyles,
    spanStyles,
    forecastStyles,
    css`
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
        gap: var(--space-5);
      }
      .tally {
        justify-content: start;
        padding-inline: 0;
        color: var(--brass-bright);
        text-align: start;
      }
      .columns > .pinned {
        grid-column: 1 / -1;
        --gap: var(--space-1);
        border-top: 1px solid var(--line);
      }
      .sections > .length {
        --gap: var(--space-1);
      }
      .length > p {
        text-align: end;
      }
      .person {
        justify-content: start;
        width: 100%;
        padding-inline: 0;
        color: var(--paper);
        text-align: start;
      }
      .person .hint {
        flex: 1;
        text-align: end;
      }
      .lined > li {
        padding-block: 0;
      }
      li brink-form {
        padding-block: var(--space-2) var(--space-4);
      }
      brink-log-entry {
        font-size: var(--text-s);
      }
    `,
  ];

  private wanted(character: CharacterView): Values {
    return { ...regimenOf(character), ...this.forAll, ...this.forEach.get(character.id) };
  }

  private get command(): Draft<TimeCommand> {
    const regimens = regimenChanges(active(this.view.characters), (character) => this.wanted(character));
    return { type: 'party.downtime', regimens, seconds: secondsIn(this.span) };
  }

  protected override willUpdate(): void {
    if (!this.busy && !this.taken)
      this.foresight.follow(spanFault(secondsIn(this.span)) ? null : this.command);
  }

  private async take(): Promise<void> {
    const controls = this.renderRoot.querySelectorAll<Form | HTMLInputElement>('brink-form, .span input');
    if (this.busy || ![...controls].every((control) => control.reportValidity())) return;
    const { current } = this.foresight;
    if (!current) return;
    const before = this.view;
    const seq = await this.submit({ ...this.command, auto: this.auto, expect: current.seq });
    if (!seq) return;
    this.taken = { seq, before };
    await this.updateComplete;
    this.renderRoot.querySelector('h3')?.focus();
  }

  /** A regimen lasts until it is changed, and a party back on the case is no longer resting. */
  private async resume(before: View): Promise<void> {
    const earlier = new Map(before.characters.map((character) => [character.id, regimenOf(character)]));
    const regimens = regimenChanges(active(this.view.characters), ({ id }) => earlier.get(id) ?? {});
    if (this.busy) return;
    if (!regimens.length || (await this.submit({ type: 'party.regimens', regimens }))) this.finish();
  }

  override render(): TemplateResult {
    if (this.taken) return this.renderSummary(this.taken);
    const characters = active(this.view.characters);
    const waited = owing(characters);
    const seconds = secondsIn(this.span);
    const impossible = spanFault(seconds);
    return html`<div class="columns">
      <div class="stack sections">
        <div class="stack length">
          <div class="row">
            <span class="grow">${t('keeper.downtime.length')}</span
            >${spanInput(this.span, (span) => (this.span = span))}
          </div>
          ${impossible ? html`<p class="fault" role="alert" ?hidden=${seconds < 1}>${impossible}</p>` : html`<p class="hint figures">${t('keeper.passage.until', { time: timeText(this.view.clock + seconds, this.view.start) })}</p>`}
        </div>
        <section class="stack" aria-labelledby="all">
          <h3 class="eyebrow" id="all">${t('keeper.downtime.for-all')}</h3>
          <brink-form
            .fields=${this.info.regimen}
            .values=${sharedRegimen(characters)}
            @edit=${({ target }: Event) => (this.forAll = (target as Form).edits)}
          ></brink-form>
        </section>
        <section class="stack" aria-labelledby="each">
          <h3 class="eyebrow" id="each">${t('keeper.downtime.for-each')}</h3>
          <ul class="lined">
            ${characters.map((character) => this.renderPerson(character))}
          </ul>
        </section>
      </div>
      ${impossible ? nothing : forecastList(this.foresight, this.view)}
      <div class="stack pinned">
        ${this.renderTally()} ${tick(t('keeper.time.auto'), this.auto, (auto) => (this.auto = auto))}
        ${waited.length && this.auto ? html`<p class="hint">${t('keeper.downtime.owed-first')}</p>` : nothing}
        ${this.renderFault()}
        <button
          class="primary"
          aria-disabled=${this.busy || !this.foresight.current}
          @click=${() => this.take()}
        >
          ${t('keeper.downtime.take', { span: spanOf(seconds) })}
        </button>
      </div>
    </div>`;
  }

  private renderTally(): TemplateResult {
    const { latest, fault } = this.foresight;
    return html`<button
      class="quiet small tally"
      ?hidden=${!!spanFault(secondsIn(this.span))}
      @click=${() => this.renderRoot.querySelector('.forecast')?.scrollIntoView()}
    >
      ${icon(fault ? 'warning' : 'hourglass')}
      ${fault || (latest ? forecastTally(latest) : t('keeper.forecast.working'))}
    </button>`;
  }

  private renderPerson(character: CharacterView): TemplateResult {
    const { id, name } = character;
    const open = this.opened === id;
    const wanted = this.wanted(character);
    const edit = ({ target }: Event): void => {
      this.forEach = new Map(this.forEach).set(id, { ...this.forEach.get(id), ...(target as Form).edits });
    };
    return html`<li>
      <button class="quiet person" aria-expanded=${open} @click=${() => (this.opened = open ? '' : id)}>
        ${icon(open ? 'down' : 'forward')} ${name}
        <span class="hint"
          >${language.list(departures(this.info.regimen, wanted), 'unit') || t('keeper.downtime.as-usual')}</span
        >
      </button>
      ${open ? html`<brink-form .fields=${this.info.regimen} .values=${wanted} @edit=${edit}></brink-form>` : nothing}
    </li>`;
  }

  private renderSummary({ seq, before }: { seq: number; before: View }): TemplateResult {
    const now = new Map(this.view.characters.map((character) => [character.id, character]));
    const rows = active(before.characters).map((was) => {
      const after = now.get(was.id) ?? null;
      // The Keeper has just set the regimens, so they are no news.
      const changes = characterChanges({ ...was, mind: after?.mind ?? {} }, after, this.info, this.view);
      return { name: was.name, changes };
    });
    const same = rows.filter(({ changes }) => !changes.length);
    const summary = [
      clockRow(before, this.view),
      ...rows.filter(({ changes }) => changes.length),
      ...(same.length ? [{ name: namesOf(same), changes: [{ label: t('keeper.downtime.unchanged') }] }] : []),
    ];
    const told = byAction(this.connection.log.entries.filter((entry) => entry.seq === seq))
      .flatMap(({ told }) => (told.lines.length ? told : []))
      .sort((one, other) => one.seq - other.seq);
    const prescribed =
      regimenChanges(active(before.characters), (character) => this.wanted(character)).length > 0;
    return html`<div class="stack">
      <h3 tabindex="-1">${t('keeper.downtime.summary')}</h3>
      <brink-change-list .rows=${summary}></brink-change-list>
      <details ?hidden=${!told.length}>
        <summary>${t('keeper.downtime.rolls')}</summary>
        ${told.map((entry) => html`<brink-log-entry ?untitled=${told.length === 1 && entry.seq === seq} .entry=${entry}></brink-log-entry>`)}
      </details>
      ${this.renderFault()}
      <div class="row ends pinned">
        <button class=${prescribed ? '' : 'primary'} @click=${() => this.finish()}>
          ${prescribed ? t('keeper.downtime.keep') : t('keeper.downtime.done')}
        </button>
        ${prescribed ? html`<button class="primary" aria-disabled=${this.busy} @click=${() => this.resume(before)}>${t('keeper.downtime.resume')}</button>` : nothing}
      </div>
    </div>`;
  }
}
