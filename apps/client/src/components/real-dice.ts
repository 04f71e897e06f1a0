import type { Die, Prompt } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { typedIn } from './input-events.ts';
import { dieName, isTensDie } from './prompt-wording.ts';
import { t } from './text.ts';

/** A die with more sides than this gets a keypad. */
const MOST_FACES_SHOWN = 20;
const MOST_DIGITS = 3;

/** Takes the faces of a prompt's dice. Fires `faces` as soon as the last one is in. */
@customElement('brink-real-dice')
export class RealDice extends LitElement {
  @property({ attribute: false }) prompt!: Prompt;
  @property({ type: Boolean }) busy = false;
  @state() private faces: Record<number, number | undefined> = {};
  @state() private digits: Record<number, string> = {};

  static override styles = [
    sharedStyles,
    css`
      legend {
        color: var(--paper-dim);
        font-size: var(--text-s);
      }
      .keys {
        display: grid;
        grid-template-columns: repeat(5, minmax(0, 1fr));
        gap: var(--space-1);
      }
      .sixes {
        grid-template-columns: repeat(6, minmax(0, 1fr));
      }
      .one-row {
        grid-template-columns: repeat(auto-fit, minmax(1.5rem, 1fr));
      }
      .keys button {
        min-width: 0;
        min-height: calc(var(--tap) + 0.25rem);
        padding: 0;
        font-size: var(--text-l);
      }
      .keys [aria-pressed='true'] {
        background: var(--brass);
        color: var(--ink);
        box-shadow: none;
      }
      .keys input {
        grid-column: span 2;
        font-size: var(--text-l);
        text-align: center;
      }
      .keys .primary {
        grid-column: span 2;
      }
    `,
  ];

  private get dice(): Die[] {
    return this.prompt.dice ?? [];
  }

  private enter(index: number, face: number): void {
    if (this.busy) return;
    this.faces = { ...this.faces, [index]: face };
    const faces = this.dice.map((_, at) => this.faces[at] ?? this.typedFace(at));
    if (faces.every(Boolean)) this.dispatchEvent(new CustomEvent('faces', { detail: faces }));
  }

  /** Percentile dice show 100 as 00. */
  private typedFace(index: number): number | undefined {
    const digits = this.digits[index] ?? '';
    const face = digits === '00' ? 100 : Number(digits);
    return face >= 1 && face <= (this.dice[index]?.sides ?? 0) ? face : undefined;
  }

  private type(index: number, digits: string): void {
    this.digits = { ...this.digits, [index]: digits };
    this.faces = { ...this.faces, [index]: undefined };
  }

  override render(): TemplateResult {
    return html`<div class="stack figures">
      ${this.dice.map(
        (die, index) =>
          html`<fieldset ?data-repeats=${die.sides > MOST_FACES_SHOWN}>
            <legend>${this.legend(die, index)}</legend>
            ${die.sides > MOST_FACES_SHOWN ? this.renderKeypad(die, index) : this.renderFaces(die, index)}
          </fieldset>`,
      )}
    </div>`;
  }

  private legend(die: Die, index: number): string {
    const name = dieName(die);
    return this.dice.length > 1 && !die.label ? t('ui.dice.numbered', { die: name, place: index + 1 }) : name;
  }

  private renderFaces({ sides }: Die, index: number): TemplateResult {
    const faces = Array.from({ length: sides }, (_, below) => below + 1);
    return html`<div class="keys ${sides <= 8 ? 'one-row' : sides === 12 ? 'sixes' : ''}">
      ${faces.map(
        (face) =>
          html`<button
            aria-pressed=${this.faces[index] === face}
            aria-disabled=${this.busy}
            @click=${() => this.enter(index, face)}
          >
            ${isTensDie(this.prompt, index) ? `${face % 10}0` : face}
          </button>`,
      )}
    </div>`;
  }

  private renderKeypad({ sides }: Die, index: number): TemplateResult {
    const digits = this.digits[index] ?? '';
    const face = this.typedFace(index);
    const enter = (): void => {
      if (face) this.enter(index, face);
    };
    const press = (digit: string): void => this.type(index, (digits + digit).slice(0, MOST_DIGITS));
    const impossible = !face && digits.length > 1;
    // Above the keys, so that on a phone they stay under the finger.
    return html`${impossible ? html`<p class="fault" role="alert">${t('ui.keypad.impossible', { digits, sides })}</p>` : nothing}
      <div class="keys">
        ${'1234567890'.split('').map((digit) => html`<button tabindex="-1" @click=${() => press(digit)}>${digit}</button>`)}
        <button
          tabindex="-1"
          aria-label=${t('ui.keypad.erase')}
          @click=${() => this.type(index, digits.slice(0, -1))}
        >
          ${icon('erase')}
        </button>
        <input
          inputmode="none"
          maxlength=${MOST_DIGITS}
          aria-invalid=${impossible}
          aria-label=${t('ui.keypad.number', { sides })}
          placeholder="1–${sides}"
          .value=${digits}
          @input=${(event: Event) => this.type(index, typedIn(event).replace(/\D/g, ''))}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && enter()}
        />
        <button class="primary" ?disabled=${!face} aria-disabled=${this.busy} @click=${enter}>
          ${t('ui.keypad.enter')}
        </button>
      </div>`;
  }
}
