import type { Tone } from '@brink/events';
import { css, svg, type TemplateResult } from 'lit';

export const GRAVITY: Record<Tone, number> = { plain: 0, good: 1, bad: 2, dire: 3 };

const SHAPES: Record<Tone, string> = {
  good: 'M5 1l4.5 8h-9z',
  plain: 'M5 2l3 3-3 3-3-3z',
  bad: 'M5 9.5l4.5-8h-9z',
  dire: 'M5 -0.8 5.9 2.8 8.5 1.5 7.2 4.1 10.8 5 7.2 5.9 8.5 8.5 5.9 7.2 5 10.8 4.1 7.2 1.5 8.5 2.8 5.9 -0.8 5 2.8 4.1 1.5 1.5 4.1 2.8z',
};

/** A shape for each tone, so that colour is never the only signal. */
export const toneSign = (tone: Tone): TemplateResult =>
  svg`<svg class="sign" viewBox="0 0 10 10" aria-hidden="true"><path d=${SHAPES[tone]} /></svg>`;

export const toneStyles = css`
  .sign {
    flex: none;
    width: 0.62em;
    height: 0.62em;
    overflow: visible;
    fill: currentColor;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .dire {
    color: var(--dire);
  }
`;
