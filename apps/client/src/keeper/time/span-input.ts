import { css, html, type TemplateResult } from 'lit';
import { typedIn } from '../../components/input-events.ts';
import { type Span, UNITS } from './passing.ts';

export const spanStyles = css`
  .span {
    display: flex;
    gap: var(--space-2);
  }
  .span input {
    width: 5.5rem;
    text-align: center;
  }
  .span select {
    width: 8rem;
  }
`;

export function spanInput(span: Span, set: (span: Span) => void): TemplateResult {
  return html`<div class="span">
    <input
      type="number"
      inputmode="numeric"
      min="1"
      required
      aria-label="How long"
      .value=${String(span.amount || '')}
      @input=${(event: Event) => set({ ...span, amount: Number(typedIn(event)) })}
    />
    <select
      aria-label="Unit of time"
      @change=${(event: Event) => set({ ...span, unit: typedIn(event) as Span['unit'] })}
    >
      ${Object.keys(UNITS).map((unit) => html`<option .selected=${unit === span.unit}>${unit}</option>`)}
    </select>
  </div>`;
}
