import type { Field, Option, Values } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { sharedStyles } from '../design/styles.ts';
import { INPUTS, optionsOf } from './field-inputs.ts';

export type FormEvent = CustomEvent<Values>;

/**
 * Draws a system's fields: `<brink-form .fields .values submit-label="Save" @submit=${({ detail }: FormEvent) => …}>`.
 * `edit` fires on every change. What the user has typed outlives a change of `values`, until `reset()`.
 * Children go between the fields and the button.
 */
@customElement('brink-form')
export class Form extends LitElement {
  @property({ attribute: false }) fields: Field[] = [];
  /** What the fields start from, over their own `initial`. */
  @property({ attribute: false }) values: Values = {};
  /** Who a `character` field offers, unless it brings its own options. */
  @property({ attribute: false }) characters: { id: string; name: string }[] = [];
  /** Without it the form has no button: its owner calls `submit()`, or reads `value`. */
  @property({ attribute: 'submit-label' }) submitLabel = '';
  @property({ type: Boolean }) busy = false;
  /** Why the last submission was refused. */
  @property() fault = '';
  /** Only the fields that the user has touched; one they blanked is `undefined`. */
  @state() edits: Values = {};
  @query('form') private form!: HTMLFormElement;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    sharedStyles,
    css`
      .fields {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
        gap: var(--space-3);
      }
      .fields > :not(.kind-integer, .kind-dice, .kind-loss) {
        grid-column: 1 / -1;
      }
      .kind-switch .hint {
        margin: -0.4rem 0 0 2.125rem;
      }
      .stepper,
      .sides {
        display: flex;
        gap: var(--space-1);
      }
      .stepper button {
        flex: none;
        padding: 0;
      }
      .stepper input {
        padding-inline: var(--space-1);
        text-align: center;
        appearance: textfield;
      }
      ::-webkit-inner-spin-button {
        appearance: none;
      }
      .sides label {
        position: relative;
        flex: 1 1 auto;
      }
      .sides input[type='radio'] {
        position: absolute;
        width: 100%;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }
      .sides span {
        display: grid;
        place-items: center;
        min-height: var(--tap);
        padding-inline: var(--space-1);
        border: 1px solid var(--line-strong);
        border-radius: var(--radius);
      }
      .sides :checked + span {
        background: var(--brass);
        color: var(--ink);
        font-weight: 600;
      }
      .sides :focus-visible + span {
        outline: 2px solid var(--brass-bright);
        outline-offset: 2px;
      }
      form {
        --gap: var(--space-4);
      }
    `,
  ];

  /** Every field that is not blank. */
  get value(): Values {
    return Object.fromEntries(
      this.fields
        .map((field) => [field.key, this.valueIn(field)] as const)
        .filter(([, value]) => value !== undefined),
    );
  }

  reset(): void {
    this.edits = {};
  }

  /** Says whether the form can be sent, and points at the first field at fault if not. */
  reportValidity(): boolean {
    return this.form.reportValidity();
  }

  submit(): void {
    this.form.requestSubmit();
  }

  private get people(): Option[] {
    return this.characters.map(({ id, name }) => ({ id, label: name }));
  }

  private valueIn(field: Field): unknown {
    if (field.key in this.edits) return this.edits[field.key];
    const given = field.key in this.values ? this.values[field.key] : field.initial;
    if (given !== undefined || !field.required) return given;
    if (field.kind === 'switch') return false;
    const options = optionsOf(field, this.people);
    return field.none ? null : options.length === 1 ? options[0]?.id : undefined;
  }

  private set(key: string, value: unknown): void {
    this.edits = { ...this.edits, [key]: value };
    this.dispatchEvent(new CustomEvent('edit', { detail: this.value }));
  }

  private submitted(event: Event): void {
    event.preventDefault();
    if (!this.busy) this.dispatchEvent(new CustomEvent('submit', { detail: this.value }));
  }

  override render(): TemplateResult {
    const characters = this.people;
    return html`<form class="stack" @submit=${this.submitted}>
      <div class="fields" ?hidden=${!this.fields.length}>
        ${repeat(
          this.fields,
          ({ key }) => key,
          (field) =>
            INPUTS[field.kind]({
              field,
              characters,
              value: this.valueIn(field),
              set: (value) => this.set(field.key, value),
            }),
        )}
      </div>
      <slot></slot>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      <button class="primary" ?hidden=${!this.submitLabel} ?disabled=${this.busy}>${this.submitLabel}</button>
    </form>`;
  }
}
