import { css } from 'lit';
import { controlStyles } from './control-styles.ts';

/** Type, tones and layout. `.good`, `.plain`, `.bad` and `.dire` set `--tone`; `.toned` paints text with it. */
export const baseStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h1,
  h2,
  h3,
  h4,
  .display {
    font-family: var(--font-display);
    font-weight: 600;
    line-height: 1.1;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  li,
  dd {
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: var(--text-xxl);
  }
  h2 {
    font-size: var(--text-xl);
  }
  h3 {
    font-size: var(--text-l);
  }
  a {
    color: var(--brass);
    text-underline-offset: 0.2em;
  }
  a:hover {
    color: var(--brass-bright);
  }
  :focus-visible {
    outline: 2px solid var(--brass-bright);
    outline-offset: 2px;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }
  .icon {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
  }
  .good {
    --tone: var(--good);
  }
  .plain {
    --tone: var(--plain);
  }
  .bad {
    --tone: var(--bad);
  }
  .dire {
    --tone: var(--dire);
  }
  .toned {
    color: var(--tone);
  }
  .dim {
    color: var(--paper-dim);
  }
  .hint {
    color: var(--paper-faint);
    font-size: var(--text-s);
    line-height: 1.25;
  }
  .fault {
    color: var(--dire);
    font-size: var(--text-s);
  }
  .figures {
    font-variant-numeric: var(--figures);
  }
  .eyebrow {
    color: var(--brass);
    font: 600 var(--text-xs) / 1.3 var(--font-text);
    font-variant-numeric: lining-nums;
    letter-spacing: var(--tracking);
    text-transform: uppercase;
  }
  /* A heading with a hairline running on from it. */
  .ruled {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .ruled::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .panel {
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ink-raised);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--gap, var(--space-3));
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after,
    ::backdrop {
      animation: none !important;
      transition: none !important;
    }
  }
`;

export const sharedStyles = [baseStyles, controlStyles];
