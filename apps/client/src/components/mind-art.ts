import type { Gauge } from '@brink/events';
import { nothing, svg, type TemplateResult } from 'lit';
import { spokenTrace } from './spoken-trace.ts';

/** The same numbers in [0, 1) for the same seed, so that a card tears the same way on every screen. */
function scatter(seed: string): () => number {
  let state = 7;
  for (let index = 0; index < seed.length; index++) state = Math.imul(state, 31) + seed.charCodeAt(index);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 8) / 2 ** 24;
  };
}

/** A point `along` (0 to 4, clockwise) the edge of a 100 by 100 sheet, `depth` in from it. */
function fromEdge(along: number, depth: number): [number, number] {
  const run = (along % 1) * 100;
  const side = Math.floor(along) % 4;
  if (side === 0) return [run, depth];
  if (side === 1) return [100 - depth, run];
  return side === 2 ? [100 - run, 100 - depth] : [depth, 100 - run];
}

const STEPS_ROUND_EDGE = 132;

function tornEdge(next: () => number, fray: number): string {
  return Array.from({ length: STEPS_ROUND_EDGE }, (_, step) => {
    const depth = fray * (next() * 0.22 + next() ** 9 * 0.62);
    return fromEdge((step * 4) / STEPS_ROUND_EDGE, depth).map((value) => value.toFixed(1));
  }).join(' ');
}

function crack(next: () => number, along: number): string {
  let at = along;
  let path = `M${fromEdge(at, 1).join()}`;
  for (let depth = 2.5; depth < 15; depth += 1 + next() * 2) {
    at += (next() - 0.5) * 0.035;
    const point = fromEdge(at, depth).join();
    path += `L${point}`;
    if (next() < 0.3) path += `L${fromEdge(at + (next() - 0.5) * 0.09, depth + 2.5).join()}M${point}`;
  }
  return path;
}

const STEPS_ROUND_STAIN = 72;

/** A water stain: a circle, bent by waves of several lengths. */
function stain(next: () => number, [x, y]: [number, number], size: number): string {
  const waves = [2, 3, 5, 9, 14].map((count) => ({
    count,
    phase: next() * 7,
    height: (0.2 + next() * 0.3) / count,
  }));
  return Array.from({ length: STEPS_ROUND_STAIN }, (_, step) => {
    const angle = (step * 2 * Math.PI) / STEPS_ROUND_STAIN;
    const reach = waves.reduce(
      (sum, wave) => sum + wave.height * Math.sin(wave.count * angle + wave.phase),
      1,
    );
    return `${(x + Math.cos(angle) * reach * size * 0.7).toFixed(1)},${(y + Math.sin(angle) * reach * size).toFixed(1)}`;
  }).join(' ');
}

/** The card's paper. Each step of `fray` tears it deeper and adds to the stains and cracks that it had. */
export function paper(seed: string, fray: number): TemplateResult {
  const next = scatter(seed);
  const edge = tornEdge(next, fray);
  const start = next() * 4;
  const stains = Array.from({ length: 8 }, (_, index) => {
    const centre = fromEdge(start + index * 1.55, next() * 6);
    return svg`<polygon class="stain" points=${stain(next, centre, 11 + next() * 10 + fray * 3)} />`;
  });
  const cracks = [1.65, 0.8, 2.1, 2.7, 0.6, 1.2].map((along) => crack(next, along + next() * 0.1));
  return svg`<svg class="paper" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <radialGradient id="age" r=".75"><stop offset=".45" /><stop offset="1" /></radialGradient>
    <radialGradient id="stain"><stop offset=".3" stop-opacity=".02" /><stop offset="1" stop-opacity=".15" /></radialGradient>
    <clipPath id="edge"><polygon points=${edge} /></clipPath>
    <polygon points=${edge} fill="url(#age)" />
    <g clip-path="url(#edge)">
      ${stains.slice(0, fray * 2)}
      <path class="crack" d=${cracks.slice(0, Math.max(0, fray * 2 - 2)).join('')} />
    </g>
  </svg>`;
}

const share = (value: number, max: number): number => Math.min(1, Math.max(0, value / (max || 1)));

/** A ring that empties with the gauge, round an eye that opens as the mind frays. */
export function dial(gauge: Gauge | null, fray: number): TemplateResult {
  const lid = 12 + fray * 7;
  const eye = `M-27 0Q0 ${-lid} 27 0Q0 ${lid} -27 0Z`;
  return svg`<svg class="dial" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle class="ticks" r="47" pathLength="120" />
    <circle class="track" r="39" />
    ${
      gauge
        ? svg`<circle class="level" r="39" pathLength="100" transform="rotate(-90)"
            stroke-dasharray="${share(gauge.value, gauge.max) * 100} 100" />`
        : nothing
    }
    ${
      fray === 0
        ? svg`<path class="lid" d="M-25-2Q0 20 25-2M0 9v8M-10 7.5l-3 7M10 7.5l3 7M-19 3l-5 6M19 3l5 6" />`
        : svg`<clipPath id="eye"><path d=${eye} /></clipPath>
            <g clip-path="url(#eye)"><circle class="iris" r="11" /><circle r=${7.5 - fray * 1.3} /></g>
            <path class="lid" d=${eye} />`
    }
    ${fray > 2 ? svg`<path class="lid" d="M0-23v-7M-14-20l-3-6M14-20l3-6M0 23v7M-14 20l-3 6M14 20l3 6" />` : nothing}
  </svg>`;
}

/** The gauge's recent values, like the trace of a seismograph. */
export function trace(course: number[], gauge: Gauge): TemplateResult {
  const values = course.length > 1 ? course : [course[0] ?? gauge.value, gauge.value];
  const high = Math.max(...values);
  // A quarter of the gauge at least, so that a small loss looks small.
  const span = Math.max(high - Math.min(...values), gauge.max / 4);
  const points = values.map((value, index) => [
    (index * 100) / (values.length - 1),
    3 + share(high - value, span) * 22,
  ]);
  return svg`<svg class="trace" part="trace" viewBox="0 0 100 30" preserveAspectRatio="none" role="img"
      aria-label=${spokenTrace(values)}>
    <linearGradient id="wash" x2="0" y2="1"><stop stop-opacity=".2" /><stop offset="1" stop-opacity="0" /></linearGradient>
    <polygon points="0,30 ${points.join(' ')} 100,30" />
    <polyline points=${points.join(' ')} />
    <path d="M${points.at(-1)?.join()}h0" />
  </svg>`;
}
