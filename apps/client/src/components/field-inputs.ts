import type { Field, Option } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from '../design/icons.ts';
import { isTicked, typedIn } from './input-events.ts';
import { t } from './text.ts';

/** A wider range than this is typed rather than stepped through. */
const STEPPED_RANGE = 40;
const EXAMPLES: Partial<Record<Field['kind'], string>> = { dice: '2d6', loss: '1/1D6' };

/** One field with its value. `undefined` is a field left blank. */
export interface Slot {
  field: Field;
  value: unknown;
  characters: Option[];
  set(value: unknown): void;
}

const shown = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
const blank = (field: Field): null | undefined => (field.none ? null : undefined);
const needed = (field: Field): boolean => field.required && !field.none;

function labelled(field: Field, control: TemplateResult, note = field.hint): TemplateResult {
  return html`<div class="field kind-${field.kind}">
    <label for=${field.key}>${field.label}</label>${control}
    <p class="hint" id="${field.key}-hint" ?hidden=${!note}>${note}</p>
  </div>`;
}

function integer({ field, value, set }: Slot): TemplateResult {
  const { min = -Infinity, max = Infinity } = field;
  const from = typeof value === 'number' ? value : 0;
  // Phones' number pads have no minus key.
  const stepped = min < 0 || max - min <= STEPPED_RANGE;
  const step = (by: number, name: 'plus' | 'minus'): unknown =>
    stepped
      ? html`<button
          type="button"
          tabindex="-1"
          aria-label=${t(by > 0 ? 'ui.field.raise' : 'ui.field.lower', { label: field.label })}
          @click=${() => set(Math.min(max, Math.max(min, from + by)))}
        >
          ${icon(name)}
        </button>`
      : nothing;
  return labelled(
    field,
    html`<div class="stepper" data-repeats>
      ${step(-1, 'minus')}
      <input
        id=${field.key}
        type="number"
        inputmode=${min < 0 ? nothing : 'numeric'}
        aria-describedby="${field.key}-hint"
        min=${ifDefined(field.min)}
        max=${ifDefined(field.max)}
        placeholder=${field.none ?? (field.required ? nothing : t('ui.field.optional'))}
        ?required=${needed(field)}
        .value=${shown(value)}
        @input=${(event: Event) => {
          // A lone minus sign reads as empty; setting that would erase it.
          if (!(event.target as HTMLInputElement).validity.badInput)
            set(typedIn(event) === '' ? blank(field) : Number(typedIn(event)));
        }}
      />
      ${step(1, 'plus')}
    </div>`,
  );
}

function die({ field, value, set }: Slot): TemplateResult {
  const choices: [string, unknown][] = (field.sides ?? []).map((sides) => [
    sides ? `d${sides}` : t('ui.field.no-die'),
    sides,
  ]);
  if (field.none || (!field.required && field.initial === undefined))
    choices.unshift([field.none ?? t('ui.field.no-die'), blank(field)]);
  return html`<fieldset class="field kind-die">
    <legend>${field.label}</legend>
    <div class="sides">
      ${choices.map(
        ([label, sides]) =>
          html`<label
            ><input
              type="radio"
              name=${field.key}
              ?required=${needed(field)}
              .checked=${value === sides}
              @change=${() => set(sides)}
            /><span>${label}</span></label
          >`,
      )}
    </div>
    <p class="hint" ?hidden=${!field.hint}>${field.hint}</p>
  </fieldset>`;
}

function toggle({ field, value, set }: Slot): TemplateResult {
  return html`<div class="kind-switch">
    <label class="check"
      ><input
        type="checkbox"
        aria-describedby="${field.key}-hint"
        .checked=${value === true}
        @change=${(event: Event) => set(isTicked(event))}
      />${field.label}</label
    >
    <p class="hint" id="${field.key}-hint" ?hidden=${!field.hint}>${field.hint}</p>
  </div>`;
}

function text({ field, value, set }: Slot): TemplateResult {
  const example = EXAMPLES[field.kind];
  return labelled(
    field,
    html`<input
      id=${field.key}
      aria-describedby="${field.key}-hint"
      maxlength=${field.max ?? 200}
      autocomplete="off"
      autocapitalize=${example ? 'off' : 'sentences'}
      spellcheck="false"
      placeholder=${ifDefined(field.none ?? (example && t('ui.field.example', { example })))}
      ?required=${needed(field)}
      .value=${shown(value)}
      @input=${(event: Event) => set(typedIn(event) || blank(field))}
    />`,
  );
}

function lines({ field, value, set }: Slot): TemplateResult {
  return labelled(
    field,
    html`<textarea
      id=${field.key}
      rows="3"
      aria-describedby="${field.key}-hint"
      ?required=${needed(field)}
      .value=${shown(value)}
      @input=${(event: Event) => set(typedIn(event) || blank(field))}
    ></textarea>`,
  );
}

export const optionsOf = (field: Field, characters: Option[]): Option[] =>
  field.options ?? (field.kind === 'character' ? characters : []);

function choice({ field, value, characters, set }: Slot): TemplateResult {
  const options = optionsOf(field, characters);
  const chosen = options.find(({ id }) => id === value);
  const mayBeBlank = !chosen || field.none || (!field.required && field.initial === undefined);
  return labelled(
    field,
    html`<select
      id=${field.key}
      aria-describedby="${field.key}-hint"
      ?required=${needed(field)}
      @change=${(event: Event) => set(typedIn(event) || blank(field))}
    >
      ${mayBeBlank ? html`<option value="" .selected=${!chosen}>${field.none ?? (field.required ? t('ui.field.choose') : '—')}</option>` : nothing}
      ${options.map(({ id, label }) => html`<option value=${id} .selected=${id === value}>${label}</option>`)}
    </select>`,
    chosen?.detail ?? field.hint,
  );
}

export const INPUTS: Record<Field['kind'], (slot: Slot) => TemplateResult> = {
  integer,
  die,
  switch: toggle,
  text,
  dice: text,
  loss: text,
  lines,
  choice,
  character: choice,
};
