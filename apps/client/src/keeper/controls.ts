import type { Option, Visibility } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isTicked } from '../components/input-events.ts';
import { t } from './text.ts';
import { VISIBILITIES } from './wording.ts';

const ACTION_VISIBILITIES = [
  {
    id: 'usual' as const,
    label: t('keeper.visibility.usual'),
    detail: t('keeper.visibility.usual-detail'),
  },
  ...VISIBILITIES,
];

/** One choice out of a few, all on show. */
export function segments<Id extends string>(
  label: string,
  options: (Option & { id: Id })[],
  chosen: Id,
  choose: (id: Id) => void,
  look: 'wide' | 'tabs' | '' = '',
): TemplateResult {
  return html`<div class="segments ${look}" role="group" aria-label=${label}>
    ${options.map(
      ({ id, label, detail }) =>
        html`<button
          type="button"
          aria-pressed=${id === chosen}
          title=${detail ?? nothing}
          @click=${() => choose(id)}
        >
          ${label}
        </button>`,
    )}
  </div>`;
}

/** Who sees an action. `undefined` leaves it to the action's nature. */
export function hidingChoice(
  hiding: Visibility | undefined,
  choose: (hiding?: Visibility) => void,
): TemplateResult {
  return segments(t('keeper.visibility.label'), ACTION_VISIBILITIES, hiding ?? 'usual', (id) =>
    choose(id === 'usual' ? undefined : id),
  );
}

export function tick(label: string, checked: boolean, set: (checked: boolean) => unknown): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => set(isTicked(event))}
    />${label}
  </label>`;
}
