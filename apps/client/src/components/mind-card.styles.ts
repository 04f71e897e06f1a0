import { css } from 'lit';

export const mindCardStyles = css`
  :host {
    display: grid;
    container-type: inline-size;
    min-width: 0;
  }
  .card {
    --good: var(--on-paper-good);
    --bad: var(--on-paper-bad);
    --dire: var(--on-paper-dire);
    --level: var(--on-paper);
    --middle: var(--paper);
    --rim: color-mix(in srgb, var(--paper), var(--stain) var(--age, 12%));
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
    min-height: 0;
    padding: 0.85em 1.05em 0.95em;
    color: var(--on-paper);
    font-size: var(--card-text, clamp(0.85rem, 5.2cqi, 1.2rem));
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .card::before {
    content: '';
    position: absolute;
    inset: 0.35em;
    border: 1px solid var(--stain);
    opacity: 0.4;
    pointer-events: none;
  }
  .fray-1 {
    --age: 18%;
  }
  .fray-2 {
    --age: 26%;
    --level: var(--on-paper-bad);
  }
  .fray-3,
  .fray-4 {
    --age: 34%;
    --level: var(--on-paper-dire);
    --middle: color-mix(in srgb, var(--paper), var(--stain) 6%);
  }
  .fray-4 {
    --age: 44%;
    --middle: color-mix(in srgb, var(--paper), var(--on-paper-dire) 12%);
  }
  .fray-2::before {
    border-style: dashed;
  }
  .fray-3::before,
  .fray-4::before {
    content: none;
  }

  .paper {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  #age stop {
    stop-color: var(--middle);
  }
  #age stop + stop {
    stop-color: var(--rim);
  }
  #stain stop {
    stop-color: var(--stain);
  }
  .fray-4 #stain stop {
    stop-color: var(--on-paper-dire);
  }
  .stain {
    fill: url(#stain);
    stroke: var(--stain);
    stroke-opacity: 0.13;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .crack {
    fill: none;
    stroke: var(--on-paper);
    stroke-width: 0.04em;
    opacity: 0.4;
    vector-effect: non-scaling-stroke;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .name {
    flex: 1;
    font: 600 1.5em / 1.15 var(--font-display);
    font-variant-numeric: lining-nums;
  }
  .stamp {
    padding: 0.1em 0.4em;
    border: 0.15em double;
    color: var(--on-paper-dire);
    font-size: max(0.72em, var(--least, 0px));
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    rotate: -5deg;
  }

  .mind {
    display: grid;
    grid-template-columns: auto minmax(5em, auto) minmax(2.5em, 1fr);
    align-items: center;
    gap: 0.2em 0.65em;
  }
  .numberless {
    grid-template-columns: auto 1fr;
  }
  .reading,
  .gauge {
    display: grid;
  }
  .gauge small {
    color: var(--on-paper-dim);
    font-size: max(0.72em, var(--least, 0px));
    font-weight: 600;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .gauge b {
    color: var(--level);
    font-size: 1.75em;
    font-weight: 600;
    line-height: 1;
  }
  .gauge .wordy {
    font-size: 1.3em;
    line-height: 1.15;
  }
  .word {
    font-size: 1.05em;
    font-style: italic;
  }
  .numberless .word {
    color: var(--level);
    font-size: 1.6em;
  }

  .dial {
    width: var(--dial, 4.3em);
    fill: var(--on-paper);
  }
  .ticks,
  .track,
  .level,
  .lid {
    fill: none;
    stroke: var(--on-paper);
  }
  .ticks {
    stroke: var(--stain);
    stroke-width: 4;
    stroke-dasharray: 0.5 2.5;
  }
  .track {
    stroke-width: 1;
    opacity: 0.5;
  }
  .level {
    stroke: var(--level);
    stroke-width: 7;
  }
  .lid {
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .iris {
    fill: var(--level);
    fill-opacity: 0.35;
    stroke: var(--level);
    stroke-width: 1.5;
  }

  .trace {
    width: 100%;
    height: 2.8em;
    overflow: visible;
    fill: none;
    stroke: var(--level);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trace * {
    vector-effect: non-scaling-stroke;
  }
  .trace polygon {
    fill: url(#wash);
    stroke: none;
  }
  #wash stop {
    stop-color: var(--level);
  }
  .trace polyline {
    stroke-width: 0.1em;
  }
  .trace path {
    stroke-width: 0.42em;
  }

  .stats,
  .conditions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.9em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .stats {
    color: var(--on-paper-dim);
    font-size: max(0.88em, var(--least, 0px));
  }
  .stats b {
    color: var(--on-paper);
  }
  b {
    font-weight: 600;
  }
  .conditions {
    padding-top: 0.35em;
    border-top: 1px solid color-mix(in srgb, var(--stain) 45%, transparent);
  }
  :host(:not([brief])) .conditions {
    flex-direction: column;
    gap: 0.35em;
  }
  .conditions i,
  .more,
  .detail {
    color: var(--on-paper-dim);
    font-size: max(0.9em, var(--least, 0px));
  }
  .secret b {
    text-decoration: underline dotted;
  }
  .detail {
    display: block;
    padding-left: 1em;
  }
  @media (forced-colors: active) {
    .card {
      forced-color-adjust: none;
    }
  }
`;
