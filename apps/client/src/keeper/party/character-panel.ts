import '../../components/character-actions.ts';
import '../../components/form.ts';
import '../../components/log-lines.ts';
import '../../components/mind-card.ts';
import '../table/notes.ts';
import {
  type CharacterView,
  type CommandOf,
  type Draft,
  type Line,
  type Offer,
  type Values,
  type Visibility,
} from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Form, FormEvent } from '../../components/form.ts';
import { typedIn } from '../../components/input-events.ts';
import { toast } from '../../components/toast.ts';
import { icon } from '../../design/icons.ts';
import { changedFields } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { hidingChoice, segments, tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { actionsIn } from '../log/actions.ts';
import { t } from '../text.ts';
import { stillSeen } from '../wording.ts';
import { NAME_FIELD, regimenOf } from './character-fields.ts';
import { owedPrompt } from './owed-prompt.ts';
import { inOrderShown } from './roster.ts';

const LATEST_LINES = 5;
const TABS = (['actions', 'override', 'regimen', 'sheet', 'notes'] as const).map((id) => ({
  id,
  label: t(`keeper.character.tab.${id}`),
}));

type Edit = Omit<CommandOf<'character.edit'>, 'id' | 'type' | 'character'>;

/** Everything about one character, and everything that can be done for them. */
@customElement('brink-character-panel')
export class CharacterPanel extends DeskElement {
  @property({ attribute: false }) character!: CharacterView;
  @state() private tab: (typeof TABS)[number]['id'] = 'actions';
  @state() private hiding?: Visibility;
  @state() private auto = false;

  static override styles = [
    consoleStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .columns {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-5);
      }
      .work {
        --gap: var(--space-4);
      }
      .check {
        font-size: var(--text-s);
        gap: var(--space-2);
      }
      .manner {
        column-gap: var(--space-4);
      }
      brink-log-entry {
        padding-top: var(--space-3);
        border-top: 1px solid var(--line);
        font-size: var(--text-s);
      }
      .neighbours {
        justify-content: space-between;
      }
      .hidden {
        border: 1px dashed var(--secret);
        padding: var(--space-3);
      }
      @container (min-width: 40rem) {
        .columns {
          grid-template: auto 1fr / 19rem minmax(0, 1fr);
          row-gap: var(--space-3);
        }
        .work {
          grid-row: span 2;
        }
      }
    `,
  ];

  private edit(edit: Edit): Promise<boolean> {
    return this.connection.attempt({ type: 'character.edit', character: this.character.id, ...edit });
  }

  /** Sends only what the Keeper changed, so that a roll made meanwhile is not overwritten. */
  private async save(form: Form, draft: (changed: Values) => Draft, blank?: null): Promise<void> {
    const changed = changedFields(form.values, form.edits, blank);
    if (Object.keys(changed).length === 0) this.fault = t('keeper.character.unchanged');
    else if (await this.submit(draft(changed))) {
      form.reset();
      toast(t('keeper.common.saved'));
    }
  }

  override render(): TemplateResult {
    const { character } = this;
    const choose = (tab: typeof this.tab): void => {
      this.tab = tab;
      this.fault = '';
    };
    return html`<div class="columns">
      <div class="stack">
        <brink-mind-card .character=${character} .clock=${this.view.clock}></brink-mind-card>
        ${this.renderSecret()}
      </div>
      <div class="stack work">
        ${character.prompt ? html`<div class="panel">${owedPrompt(this.connection, character, character.prompt)}</div>` : nothing}
        ${segments(t('keeper.common.what-to-show'), TABS, this.tab, choose, 'tabs')}
        ${keyed(`${this.tab} ${character.id}`, this.renderTab())}
      </div>
      <div class="stack">
        ${keyed(character.id, this.renderSeat())} ${this.renderNeighbours()} ${this.renderLatest()}
      </div>
    </div>`;
  }

  private renderSecret(): unknown {
    const seen = stillSeen(this.character);
    if (!seen.length) return nothing;
    return html`<div class="stack hidden">
      ${seen.map((text) => html`<p class="secret">${icon('hidden')} ${text}</p>`)}
      <button
        @click=${() => this.connection.attempt({ type: 'secret.reveal', targets: [this.character.id] })}
      >
        ${icon('eye')} ${t('keeper.secrets.reveal')}
      </button>
    </div>`;
  }

  /** The log is behind this panel, so what comes of an action is told here too. */
  private renderLatest(): unknown {
    const own = ({ character, undone }: Line): boolean => character === this.character.id && !undone;
    const told = actionsIn(this.connection.log.entries).find(({ told }) => told.lines.some(own))?.told;
    return told
      ? html`<brink-log-entry
          .entry=${{
            ...told,
            spared: undefined,
            lines: told.lines
              .filter(own)
              .slice(-LATEST_LINES)
              .map((line) => ({ ...line, amended: false })),
          }}
        ></brink-log-entry>`
      : nothing;
  }

  /** For what is done to each in turn. The tab stays as it is. */
  private renderNeighbours(): unknown {
    const party = inOrderShown(this.view.characters);
    const place = party.findIndex(({ id }) => id === this.character.id);
    const [before, after] = [party.at(place - 1), party[(place + 1) % party.length]];
    if (party.length < 2 || place < 0 || !before || !after) return nothing;
    const turnTo = ({ id }: CharacterView): void => {
      this.fault = '';
      this.dispatchEvent(new CustomEvent('turn', { detail: id }));
    };
    return html`<div class="row neighbours" data-repeats>
      <button class="quiet small" @click=${() => turnTo(before)}>
        ${icon('back')} ${t('keeper.character.previous')}
      </button>
      <button class="quiet small" @click=${() => turnTo(after)}>
        ${t('keeper.character.next')} ${icon('forward')}
      </button>
    </div>`;
  }

  private renderSeat(): TemplateResult {
    const { seat, away, retired } = this.character;
    return html`<label class="field">
        <span>${t('keeper.character.played-by')}</span>
        <select @change=${(event: Event) => this.edit({ seat: typedIn(event) || null })}>
          <option value="" .selected=${!seat}>${t('keeper.character.played-by-keeper')}</option>
          ${this.view.seats.map(({ id, name }) => html`<option value=${id} .selected=${id === seat}>${name}</option>`)}
        </select>
      </label>
      <div class="row">
        <div class="grow">${tick(t('keeper.character.away'), away, (away) => this.edit({ away }))}</div>
        ${seat ? html`<button class="quiet small" @click=${() => this.open({ kind: 'whisper', seat })}>${icon('whisper')} ${t('keeper.whisper.send')}</button>` : nothing}
        <button class="quiet small" @click=${() => this.edit({ retired: !retired })}>
          ${icon('archive')} ${retired ? t('keeper.character.bring-back') : t('keeper.character.retire')}
        </button>
      </div>`;
  }

  private renderTab(): TemplateResult {
    const { id: character, name, sheet, mind } = this.character;
    switch (this.tab) {
      case 'actions':
        return html`<div class="row manner">
            ${this.renderHiding()}
            ${tick(t('keeper.common.roll-for-them'), this.auto, (auto) => (this.auto = auto))}
          </div>
          <brink-actions
            .connection=${this.connection}
            .character=${this.character}
            .visibility=${this.hiding}
            .auto=${this.auto}
            .beforeSending=${(draft: Draft, offer: Offer) => this.connection.noteOffer(draft, offer)}
          ></brink-actions>`;
      case 'override':
        return html`<p class="hint">${t('keeper.character.override-hint')}</p>
          <div>${this.renderHiding()}</div>
          ${this.renderForm('override', mind, (mind) => ({ type: 'mind.set', character, mind, visibility: this.hiding }))}`;
      case 'regimen':
        return html`<p class="hint">${t('keeper.character.regimen-hint', { name })}</p>
          ${this.renderForm('regimen', regimenOf(this.character), (regimen) => ({
            type: 'regimen.set',
            targets: [character],
            regimen,
          }))}`;
      case 'sheet':
        return this.renderForm('sheet', { ...sheet, name }, ({ name, ...sheet }) => ({
          type: 'character.edit',
          character,
          name: name as string | undefined,
          sheet: Object.keys(sheet).length ? sheet : undefined,
        }));
      case 'notes':
        return html`<brink-notes .connection=${this.connection} .character=${character}></brink-notes>`;
    }
  }

  private renderHiding(): TemplateResult {
    return hidingChoice(this.hiding, (hiding) => (this.hiding = hiding));
  }

  private renderForm(
    part: 'override' | 'regimen' | 'sheet',
    values: Values,
    draft: (changed: Values) => Draft,
  ): TemplateResult {
    const isSheet = part === 'sheet';
    return html`<brink-form
      .fields=${isSheet ? [NAME_FIELD, ...this.info.sheet] : this.info[part]}
      .values=${values}
      .busy=${this.busy}
      .fault=${this.fault}
      submit-label=${t(`keeper.character.save.${part}`)}
      @submit=${({ target }: FormEvent) => this.save(target as Form, draft, isSheet ? null : undefined)}
    ></brink-form>`;
  }
}
