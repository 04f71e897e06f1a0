import '../../components/log-lines.ts';
import type { Draft, HistoryCommand, Line, LogEntry, RollLine } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Action, retells } from '../../components/by-action.ts';
import { icon, type IconName } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import type { Desk } from '../desk.ts';
import { replayLink } from '../table/links.ts';
import { t } from '../text.ts';
import { whereTold } from './actions.ts';
import { revealAction } from './reveal.ts';

/** The commands that befall their targets together, so that one of those can be left out. */
const FOR_MANY = new Set(['horror.call', 'party.act']);
const PLAYS = new Set([...FOR_MANY, 'character.act']);

const stillIn = ({ characters, spared = [] }: LogEntry): string[] =>
  characters.filter((id) => !spared.includes(id));

/** An entry that is read again comes with new lines, so those are compared by identity. */
function readsOtherwise({ told, last }: Action, was?: Action): boolean {
  const heading = ({ type, title, formerTitle, undone, spared }: LogEntry): string =>
    JSON.stringify([type, title, formerTitle, undone, spared]);
  return (
    !was ||
    last !== was.last ||
    heading(told) !== heading(was.told) ||
    told.lines.length !== was.told.lines.length ||
    told.lines.some((line, index) => line !== was.told.lines[index])
  );
}

/** One action in the Keeper's log. Undo is on show; the finer remedies are behind "More". */
@customElement('brink-logged-action')
export class LoggedAction extends LitElement {
  @property({ attribute: false }) desk!: Desk;
  /** The log is grouped afresh for each entry, and most actions stay as they were. */
  @property({ attribute: false, hasChanged: readsOtherwise }) action!: Action;
  @state() private expanded = false;

  static override styles = [
    consoleStyles,
    css`
      :host {
        padding-block: var(--space-2);
        border-top: 1px solid var(--line);
        font-size: var(--text-s);
        --die: 1.7em;
      }

      brink-log-entry::part(title) {
        flex-basis: 4em;
      }
      .minor::part(title) {
        color: var(--paper-dim);
        font: inherit;
      }
      .lent {
        flex-basis: 100%;
      }
      .tools {
        display: flex;
        flex: none;
      }
      .more {
        --gap: var(--space-2);
        flex-basis: 100%;
        min-width: 0;
        margin-block: var(--space-2) var(--space-1);
        padding: var(--space-2);
        background: var(--ink-deep);
      }
      .absent {
        max-height: 10rem;
        margin: -4px;
        padding: 4px;
        overflow-y: auto;
      }
      .more .row {
        gap: var(--space-1);
      }
    `,
  ];

  private amend(command: Draft<HistoryCommand>, line?: RollLine): void {
    this.desk.open({ kind: 'amend', command, line });
  }

  private async reveal(told: LogEntry): Promise<void> {
    if (await revealAction(this.desk, told.seq, stillIn(told))) this.expanded = false;
  }

  /** Drawn inside the shared entry, which these styles do not reach. */
  private readonly lineEnd = (line: Line): unknown => {
    const { told, heldBy } = this.action;
    if (line.kind === 'note' || !line.roll || line.undone || retells(told) || told.undone) return nothing;
    const command = { type: 'history.undo', seq: heldBy.get(line), roll: line.roll } as const;
    return html`<brink-mend-button
      .label=${t('keeper.log.mend', { name: line.name, roll: line.label })}
      @click=${() => this.amend(command, line.kind === 'roll' ? line : undefined)}
    ></brink-mend-button>`;
  };

  override render(): TemplateResult {
    const { told } = this.action;
    const where = told.undone ? null : whereTold(this.action);
    const minor = !told.lines.length && !PLAYS.has(told.type);
    return html`<brink-log-entry
      class=${minor ? 'minor' : ''}
      .entry=${told}
      .party=${this.desk.view?.characters ?? []}
      .lineEnd=${this.expanded ? this.lineEnd : undefined}
    >
      <span class="tools">
        ${this.renderReversal(told)}
        <button
          class="quiet small"
          aria-label=${t('keeper.log.more-about', { title: told.title })}
          title=${t('keeper.log.more')}
          aria-expanded=${this.expanded}
          @click=${() => (this.expanded = !this.expanded)}
        >
          ${icon(this.expanded ? 'close' : 'more')}
        </button> </span
      >${where ? html`<p class="hint lent">${where}</p>` : nothing}${this.expanded ? this.renderMore(told) : nothing}</brink-log-entry
    >`;
  }

  private renderReversal({ seq, title, permanent, undone, amends }: LogEntry): unknown {
    if (permanent || (undone && amends)) return nothing;
    const redoes = undone || (amends && amends.kind !== 'redo');
    const verb = amends ? 'reverse' : redoes ? 'redo' : 'undo';
    return html`<button
      class="quiet small"
      aria-label=${t(`keeper.log.${verb}`, { title })}
      title=${t(`keeper.common.${verb}`)}
      @click=${() => this.amend({ type: redoes ? 'history.redo' : 'history.undo', seq })}
    >
      ${icon(redoes ? 'redo' : 'undo')}
    </button>`;
  }

  private renderMore(told: LogEntry): TemplateResult {
    const { seq, type, undone, visibility, by, clock } = told;
    const characters = stillIn(told);
    const { last } = this.action;
    const concerned = this.desk.view?.characters.filter(({ id }) => characters.includes(id)) ?? [];
    const targets = FOR_MANY.has(type) && !undone && characters.length > 1 ? concerned : [];
    const revealable = visibility !== 'table' && !undone && (PLAYS.has(type) || type === 'mind.set');
    const tool = (name: IconName, label: string, run: () => unknown): TemplateResult =>
      html`<button class="small" @click=${run}>${icon(name)} ${label}</button>`;
    return html`<div class="stack more">
      <p class="hint">
        ${t('keeper.log.by', { name: by, time: clockOf({ clock, start: this.desk.view!.start }) })}
      </p>
      <div class="row absent" role="group" aria-label=${t('keeper.targets.label')} ?hidden=${!targets.length}>
        <span class="dim">${t('keeper.log.leave-out')}</span>
        ${targets.map(({ id, name }) => html`<button class="small" aria-label=${t('keeper.log.leave-out-one', { name })} @click=${() => this.amend({ type: 'history.undo', seq, character: id })}>${name}</button>`)}
      </div>
      <div class="row">
        ${revealable ? tool('eye', t('keeper.log.reveal'), () => this.reveal(told)) : nothing}
        ${seq > 1 ? tool('back', t('keeper.log.rewind'), () => this.amend({ type: 'history.rewind', to: seq - 1 })) : nothing}
        <a class="button small" target="_blank" href=${replayLink(this.desk, last)}
          >${icon('play')} ${t('keeper.common.replay')}</a
        >
      </div>
    </div>`;
  }
}

@customElement('brink-mend-button')
export class MendButton extends LitElement {
  static override styles = consoleStyles;

  @property() label = '';

  override render(): TemplateResult {
    return html`<button class="small" aria-label=${this.label} title=${t('keeper.log.mend-hint')}>
      ${icon('edit')}
    </button>`;
  }
}
