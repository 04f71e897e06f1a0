import { svg, type TemplateResult } from 'lit';

const KITE = ['M20 1 38 17v7L20 39 2 24v-7z', 'M20 1 8 26l12 6 12-6zM2 24l6 2m24 0 6-2M20 32v7'];

/** Each die's outline, and the edges of its facets. */
const SHAPES: Record<number, string[]> = {
  4: ['M20 1 39.5 35H.5z', ''],
  6: ['M8 3h24q5 0 5 5v24q0 5-5 5H8q-5 0-5-5V8q0-5 5-5z', ''],
  8: ['M20 .5 39.5 20 20 39.5.5 20z', 'M20 .5 8 28h24z'],
  10: KITE,
  12: ['M20 1l11 4 7 9v12l-7 9-11 4-11-4-7-9V14l7-9z', 'M20 6l13.5 10-5 15.5h-17L6.5 16z'],
  20: ['M20 1l17 9.5v19L20 39 3 29.5v-19z', 'M20 6 34 30H6zM20 1v5M3 10.5 20 6l17 4.5L34 30l-14 9-14-9z'],
  100: ['M14 2h12l12 12v12L26 38H14L2 26V14z', 'M15 5h10l10 10v10L25 35H15L5 25V15z'],
};
const ROUND = ['M20 2a18 18 0 1 0 .01 0z', ''];

/** One die showing one face. Only its body tumbles, so the number can be read from the first frame. */
export function drawDie(sides: number, face: string): TemplateResult {
  const [outline, facets] = SHAPES[sides] ?? ROUND;
  return svg`<svg class="body" viewBox="0 0 40 40" aria-hidden="true">
    <path class="outline" d=${outline} /><path class="facets" d=${facets} />
  </svg><svg class="face" viewBox="0 0 40 40" aria-hidden="true">
    <text x="20" y=${sides === 4 ? 30 : 26} font-size=${face.length > 2 ? 15 : 19}>${face}</text>
  </svg>`;
}
