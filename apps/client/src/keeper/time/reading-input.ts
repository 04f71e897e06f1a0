import { html, type TemplateResult } from 'lit';
import { typedIn } from '../../components/input-events.ts';

/**
 * A field for a date, which may be left empty, or for a time of day. It takes only its first value: one that is half
 * typed reads as empty, and writing that back would wipe it.
 */
export const readingInput = (
  type: 'date' | 'time',
  label: string,
  first: string,
  set: (typed: string) => void,
): TemplateResult =>
  html`<label class="field">
    <span>${label}</span>
    <input
      type=${type}
      max=${type === 'date' ? '9999-12-31' : '23:59'}
      ?required=${type === 'time'}
      value=${first}
      @input=${(event: Event) => set(typedIn(event))}
    />
  </label>`;
