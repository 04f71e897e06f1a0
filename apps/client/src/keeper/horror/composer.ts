import '../../components/form.ts';
import './targets.ts';
import type { CharacterView, Values, Visibility } from '@brink/events';
import { describeHorror, readHorrorLine } from '@brink/rules/client';
import { Refusal } from '@brink/rules/words';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Form, FormEvent } from '../../components/form.ts';
import { typedIn } from '../../components/input-events.ts';
import { toast } from '../../components/toast.ts';
import { messageOf } from '../../connection/http.ts';
import { icon } from '../../design/icons.ts';
import { say } from '../../shell/language.ts';
import { consoleStyles } from '../console.styles.ts';
import { segments, tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { everyone, idsOf, inPlay } from '../party/roster.ts';
import { exposureWarning, wouldExpose } from '../secrets.ts';
import { t } from '../text.ts';
import { namesOf, VISIBILITIES } from '../wording.ts';
import { composerStyles } from './composer.styles.ts';
import { distinct, forgetUndone, matching, nameOf, noteCalled, recentHorrors } from './ready-horrors.ts';

const MOST_CHIPS = 6;

/** Where a horror is typed or picked, aimed, and called. */
@customElement('brink-horror-composer')
export class HorrorComposer extends DeskElement {
  static override styles = [consoleStyles, composerStyles];

  @state() private line = '';
  /** A horror that was picked, or filled into the form. Typing goes back to reading the line. */
  @state() private chosen: Values | null = null;
  @state() private picked: string[] | null = null;
  @state() private visibility: Visibility = 'table';
  @state() private auto = false;
  @state() private detailed = false;
  @query('input') private input!: HTMLInputElement;
  @query('brink-form') private form!: Form | null;

  override focus(): void {
    this.input.focus();
  }

  browse(): void {
    this.open({ kind: 'library', pick: (horror) => this.choose(horror) });
  }

  private get ready(): Values[] {
    const { prepared = [] } = this.view;
    const recent = recentHorrors(this.connection.table, prepared);
    return distinct([...recent, ...prepared, ...this.info.horrors]);
  }

  private get reading(): { horror: Values | null; problem?: string } {
    if (this.chosen || !this.line.trim()) return { horror: this.chosen };
    try {
      const known = [...(this.view.prepared ?? []), ...recentHorrors(this.connection.table)];
      return { horror: readHorrorLine(this.info, this.line, known) };
    } catch (error) {
      return { horror: null, problem: error instanceof Refusal ? say(error.reason) : messageOf(error) };
    }
  }

  private get targets(): CharacterView[] {
    const { characters } = this.view;
    const picked = this.picked && new Set(this.picked);
    return picked ? inPlay(characters).filter(({ id }) => picked.has(id)) : everyone(characters);
  }

  private get callLabel(): string {
    if (!this.picked) return t('keeper.horror.call-for-everyone');
    const names = namesOf(this.targets);
    return names ? t('keeper.horror.call-for', { names }) : t('keeper.horror.call-for-nobody');
  }

  private get composing(): boolean {
    return Boolean(this.line || this.chosen || this.detailed);
  }

  protected override willUpdate(): void {
    forgetUndone(this.connection.table, this.connection.log.entries);
  }

  protected override updated(): void {
    this.toggleAttribute('composing', this.composing);
  }

  private type(line: string): void {
    this.line = line;
    this.chosen = null;
    this.fault = '';
    this.form?.reset();
  }

  private choose(horror: Values): void {
    this.type(nameOf(horror));
    this.chosen = horror;
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.call')?.focus());
  }

  private clear(): void {
    this.type('');
    this.picked = null;
    this.visibility = 'table';
    this.auto = this.detailed = false;
  }

  private async call(event: Event): Promise<void> {
    event.preventDefault();
    const { horror, problem = '' } = this.reading;
    const { targets, visibility } = this;
    if (this.form?.reportValidity() === false) return;
    this.fault = targets.length ? problem : t('keeper.horror.no-targets');
    if (!horror || !targets.length) return;
    const auto = this.auto || undefined;
    const { line, chosen, picked, detailed } = this;
    const typed = { line, chosen, picked, detailed, visibility, auto: this.auto };
    const sent = this.connection.send({
      type: 'horror.call',
      targets: idsOf(targets),
      horror,
      visibility,
      auto,
    });
    // The outbox has it now, so the next can be typed however long this one takes.
    this.clear();
    // This puts a phone's keyboard away, and frees the letter keys for shortcuts.
    this.input.blur();
    const ack = await sent;
    if (ack.ok) {
      noteCalled(this.connection.table, horror, ack.seq);
      this.requestUpdate();
    } else if (this.composing)
      toast(t('keeper.horror.not-called', { name: nameOf(horror), reason: ack.error.message }), {
        tone: 'dire',
      });
    else Object.assign(this, typed, { fault: ack.error.message });
  }

  private async prepare(horror: Values): Promise<void> {
    if (await this.submit({ type: 'horror.prepare', horror }))
      toast(t('keeper.horror.saved', { name: nameOf(horror) }));
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      this.clear();
      this.input.blur();
    } else if (event.key === 'ArrowDown') {
      event.preventDefault();
      this.renderRoot.querySelector<HTMLElement>('.chip')?.focus();
    }
  }

  override render(): TemplateResult {
    const { horror, problem } = this.reading;
    const { composing } = this;
    const chips = matching(this.ready, this.chosen ? '' : this.line).slice(0, MOST_CHIPS);

    return html`<section class="stack" aria-label=${t('keeper.horror.heading')}>
      <form class="line" @submit=${this.call}>
        <div class="box">
          <input
            aria-label=${t('keeper.horror.line')}
            aria-describedby="problem"
            placeholder=${t('keeper.horror.placeholder', { example: this.info.exampleLine })}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="send"
            .value=${live(this.line)}
            @input=${(event: Event) => this.type(typedIn(event))}
            @keydown=${this.pressed}
          />
          ${
            composing
              ? html`<button
                  type="button"
                  class="quiet"
                  aria-label=${t('keeper.horror.clear')}
                  @click=${this.clear}
                >
                  ${icon('close')}
                </button>`
              : html`<kbd aria-hidden="true">/</kbd>`
          }
        </div>
        <button class="primary call" ?disabled=${!composing} aria-disabled=${!composing}>
          <span class="clipped">${this.callLabel}</span>
        </button>
      </form>
      <div class="ready ${this.chosen ? 'spent' : ''}" ?hidden=${composing && !chips.length && !problem}>
        <div class="row chips" role="group" aria-label=${t('keeper.library.heading')}>
          ${chips.map((ready) => this.renderChip(ready))}
          ${chips.length || !problem ? nothing : html`<span class="hint" id="problem">${problem}</span>`}
        </div>
        <button class="quiet small" @click=${this.browse}>
          ${icon('book')} ${t('keeper.horror.browse')}
        </button>
      </div>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      ${composing ? this.renderDraft(horror) : nothing}
    </section>`;
  }

  private renderChip(horror: Values): TemplateResult {
    // A chip has room only for the first field that has something to say.
    const numbers = this.info.horror
      .map((field) => describeHorror({ ...this.info, horror: [field] }, horror))
      .find(Boolean);
    return html`<button class="chip small" @click=${() => this.choose(horror)}>
      <span class="clipped">${nameOf(horror)}</span> <small>${numbers}</small>
    </button>`;
  }

  private renderDraft(horror: Values | null): TemplateResult {
    const exposed = this.targets.filter((target) => wouldExpose(target, this.visibility));
    return html`<div class="panel stack draft">
      <div class="row">
        <p class="display reading grow">
          ${horror ? html`${nameOf(horror)}<span>${describeHorror(this.info, horror)}</span>` : this.line}
        </p>
        <button
          class="quiet small"
          aria-expanded=${this.detailed}
          @click=${() => (this.detailed = !this.detailed)}
        >
          ${icon('edit')} ${t('keeper.common.details')}
        </button>
        <button class="quiet small" ?disabled=${!horror} @click=${() => horror && this.prepare(horror)}>
          ${icon('book')} ${t('keeper.common.save')}
        </button>
      </div>
      <div class="parts">
        ${this.detailed ? this.renderForm(horror) : nothing}
        <div class="stack aim">
          <brink-horror-targets
            .connection=${this.connection}
            .horror=${horror}
            .picked=${this.picked}
            @pick=${({ detail }: CustomEvent<string[] | null>) => (this.picked = detail)}
          >
            <div class="row manner">
              ${segments(t('keeper.visibility.label'), VISIBILITIES, this.visibility, (visibility) => (this.visibility = visibility))}
              ${tick(t('keeper.common.roll-for-them'), this.auto, (auto) => (this.auto = auto))}
              <span class="hint">${VISIBILITIES.find(({ id }) => id === this.visibility)?.detail}</span>
            </div>
          </brink-horror-targets>
          ${exposed.length ? html`<p class="secret">${icon('hidden')} ${exposureWarning(exposed)}</p>` : nothing}
        </div>
      </div>
    </div>`;
  }

  private renderForm(horror: Values | null): TemplateResult {
    return html`<brink-form
      .fields=${this.info.horror}
      .values=${horror ?? (this.line.trim() ? { name: this.line.trim() } : {})}
      @edit=${({ detail }: FormEvent) => {
        this.chosen = detail;
        this.line = nameOf(detail);
      }}
      @submit=${this.call}
    ></brink-form>`;
  }
}
