import { css, html, type TemplateResult } from 'lit';
import { typedIn } from '../../components/input-events.ts';
import { t } from '../text.ts';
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
      aria-label=${t('keeper.time.amount')}
      .value=${String(span.amount || '')}
      @input=${(event: Event) => set({ ...span, amount: Number(typedIn(event)) })}
    />
    <select
      aria-label=${t('keeper.time.unit')}
      @change=${(event: Event) => set({ ...span, unit: typedIn(event) as Span['unit'] })}
    >
      ${(Object.keys(UNITS) as Span['unit'][]).map((unit) => html`<option value=${unit} .selected=${unit === span.unit}>${t(`keeper.time.unit.${unit}`)}</option>`)}
    </select>
  </div>`;
}
