import './real-dice.ts';
import './form.ts';
import type { CommandOf, Field, Option, Prompt, Target } from '@brink/events';
import { needed, signed } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { recall, remember } from '../shell/device.ts';
import { language, say } from '../shell/language.ts';
import { bold } from './bold.ts';
import type { FormEvent } from './form.ts';
import { diceText } from './prompt-wording.ts';
import { t } from './text.ts';

type Answer = Pick<CommandOf<'prompt.answer'>, 'faces' | 'choice' | 'auto'>;

/** The next prompt can open under a finger within a few milliseconds: a second tap this soon was not meant for it. */
export const DOUBLE_TAP_MS = 400;

const ownWords = (): Field[] => [
  { key: 'choice', kind: 'text', label: t('ui.prompt.own-words'), required: true },
];

function acesSoFar(entered: number[][]): unknown {
  return t.rich('ui.prompt.aced', {
    faces: language.list(entered.map((faces) => faces.join(' + '))),
    b: bold,
  });
}

function needs(target: Target): unknown {
  const name = target.label ?? '';
  return t.rich(name ? 'ui.prompt.needs-named' : 'ui.prompt.needs', {
    need: say(needed(target)),
    name,
    b: bold,
  });
}

/** A roll or choice, and every way to answer it: `<brink-prompt .connection .character=${id} .prompt compact>`. */
@customElement('brink-prompt')
export class PromptPanel extends ConnectedElement {
  @property() character = '';
  /** Whose it is, where that is not plain from its place. */
  @property() name = '';
  @property({ attribute: false }) prompt!: Prompt;
  /** For a console that shows many at once. Children go beside the switch to real dice. */
  @property({ type: Boolean, reflect: true }) compact = false;
  @state() private byHand: boolean | null = null;
  @state() private justTapped = false;

  static override styles = [
    sharedStyles,
    css`
      :host {
        text-align: center;
      }
      .label {
        font-size: 1.7rem;
        text-wrap: balance;
      }
      .words {
        --gap: var(--space-1);
      }
      .working {
        justify-content: center;
        gap: 0 var(--space-3);
        color: var(--paper-dim);
      }
      b {
        color: var(--paper);
        font-weight: 600;
      }
      .roll {
        min-height: 5.5rem;
        outline: 1px solid var(--ink);
        outline-offset: -6px;
        background: linear-gradient(var(--brass-bright), var(--brass) 70%) var(--brass);
        box-shadow: 0 0 2.5rem -0.75rem var(--brass);
        font: 600 var(--text-xxl) / 1 var(--font-display);
      }
      .roll:focus-visible {
        outline: 2px solid var(--paper);
        outline-offset: 3px;
      }
      .roll .icon {
        width: 0.85em;
        height: 0.85em;
      }
      .optional {
        min-height: 3.5rem;
        box-shadow: none;
        font-size: var(--text-xl);
      }
      .roll[aria-disabled='true'] {
        box-shadow: none;
        filter: saturate(0.6);
      }
      .options {
        --gap: var(--space-2);
      }
      .option {
        flex-direction: column;
        gap: 0;
        padding-block: var(--space-2);
      }
      .foot {
        justify-content: center;
      }
      brink-real-dice,
      brink-form {
        text-align: start;
      }
      .held {
        padding: var(--space-3);
        border: 1px dashed var(--line-strong);
        border-radius: var(--radius);
      }
      :host([compact]) {
        text-align: start;
      }
      :host([compact]) .stack {
        --gap: var(--space-1);
      }
      :host([compact]) .label {
        font-size: var(--text-l);
      }
      :host([compact]) .row {
        justify-content: start;
        font-size: var(--text-s);
      }
      :host([compact]) .roll {
        min-height: var(--tap);
        box-shadow: none;
        font-size: var(--text-l);
      }
      :host([compact]) .roll:not(:focus-visible) {
        outline: none;
      }
      :host([compact]) .option {
        padding-block: var(--space-1);
      }
    `,
  ];

  private get isKeeper(): boolean {
    return this.connection.view?.role === 'keeper';
  }

  private get mayUseRealDice(): boolean {
    return this.isKeeper || this.connection.view?.settings.realDice === 'anyone';
  }

  /** A player who rolls real dice always does; the Keeper chooses each time. */
  private get usesRealDice(): boolean {
    const habit = !this.isKeeper && recall('real-dice') !== null;
    return this.mayUseRealDice && (this.byHand ?? (habit || Boolean(this.prompt.entered)));
  }

  private get sent(): boolean {
    return this.connection.pending.some(
      (command) => command.type === 'prompt.answer' && command.prompt === this.prompt.id,
    );
  }

  private get busy(): boolean {
    return this.sent || this.justTapped;
  }

  private answer(answer: Answer): void {
    if (this.busy) return;
    this.justTapped = true;
    setTimeout(() => (this.justTapped = false), DOUBLE_TAP_MS);
    void this.connection.attempt({
      type: 'prompt.answer',
      character: this.character,
      prompt: this.prompt.id,
      ...answer,
    });
  }

  private switchDice(): void {
    this.byHand = !this.usesRealDice;
    if (!this.isKeeper) remember('real-dice', this.byHand ? 'yes' : null);
  }

  override render(): TemplateResult {
    const { title, label, detail, visibility } = this.prompt;
    return html`<div class="stack" role="group" aria-labelledby="label">
      <div class="stack words">
        <p class="eyebrow">
          ${this.name && `${this.name} · `}${title}${visibility === 'table' ? nothing : html` · ${icon('hidden')} ${t('ui.prompt.secret')}`}
        </p>
        <p class="display label" id="label">${label}</p>
        ${detail ? html`<p class="hint">${detail}</p>` : nothing} ${this.renderWorking()}
      </div>
      ${this.renderAnswers()}
    </div>`;
  }

  private renderWorking(): unknown {
    const { dice, modifiers = [], target, entered } = this.prompt;
    if (!dice?.length) return nothing;
    return html`<ul class="row working">
      ${entered ? html`<li>${acesSoFar(entered)}</li>` : nothing}
      <li><b>${diceText(this.prompt)}</b></li>
      ${modifiers.map(({ value, cause }) => html`<li><b>${signed(value)}</b> ${cause}</li>`)}
      ${target ? html`<li>${needs(target)}</li>` : nothing}
    </ul>`;
  }

  private renderAnswers(): TemplateResult {
    const { id, by, dice, options = [], freeText } = this.prompt;
    if (by === 'keeper' && !this.isKeeper) return html`<p class="held dim">${t('ui.prompt.keepers')}</p>`;
    if (this.sent && this.connection.status !== 'live')
      return html`<p class="held" role="status">${t('ui.prompt.kept')}</p>`;
    return html`${dice?.length ? this.renderRoll() : nothing}
      <div class="stack options" ?hidden=${!options.length}>
        ${options.map((option) => this.renderOption(option))}
      </div>
      ${freeText ? keyed(id, html`<brink-form .fields=${ownWords()} submit-label=${t('ui.prompt.answer')} .busy=${this.busy} @submit=${({ detail }: FormEvent) => this.answer(detail)}></brink-form>`) : nothing}
      <div class="row foot">
        ${
          dice?.length && this.mayUseRealDice
            ? html`<button class="quiet ${this.compact ? 'small' : ''}" @click=${this.switchDice}>
                ${this.usesRealDice ? html`${icon('die')} ${t('ui.prompt.let-brink-roll')}` : html`${icon('hand')} ${t('ui.prompt.use-real-dice')}`}
              </button>`
            : nothing
        }
        <slot></slot>
      </div>`;
  }

  private renderRoll(): unknown {
    // A roll that may be turned down often has a price, so it must not look like the one that is simply owed.
    const optional = Boolean(this.prompt.options?.length);
    if (!this.usesRealDice)
      return html`<button
        class="primary roll ${optional ? 'optional' : ''}"
        aria-disabled=${this.busy}
        @click=${() => this.answer({})}
      >
        ${icon('die')} ${t(optional ? 'ui.prompt.roll-optional' : 'ui.prompt.roll')}
      </button>`;
    return keyed(
      this.prompt.id,
      html`<brink-real-dice
        .prompt=${this.prompt}
        .busy=${this.busy}
        @faces=${({ detail }: CustomEvent<number[]>) => this.answer({ faces: detail })}
      ></brink-real-dice>`,
    );
  }

  private renderOption({ id, label, detail }: Option): TemplateResult {
    return html`<button class="option" aria-disabled=${this.busy} @click=${() => this.answer({ choice: id })}>
      ${label}${detail ? html`<span class="hint">${detail}</span>` : nothing}
    </button>`;
  }
}
