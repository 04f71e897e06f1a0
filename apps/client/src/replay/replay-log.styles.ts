import { css } from 'lit';

export const replayLogStyles = css`
  :host {
    min-height: 0;
  }
  /* Rows are all as high, so the view is kept still by arithmetic: Safari has no scroll anchoring. */
  .scroller {
    height: 100%;
    overflow: hidden auto;
    overflow-anchor: none;
    background: var(--ink-raised);
    will-change: scroll-position;
    contain: strict;
  }
  li {
    height: 3.5rem;
    contain: strict;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    align-content: center;
    gap: 0 var(--space-2);
    width: 100%;
    height: 100%;
    padding: 0 var(--space-3);
    border: solid transparent;
    border-width: 0 0 1px 3px;
    border-bottom-color: var(--line);
    background: none;
    color: inherit;
    font: inherit;
    line-height: 1.25;
    text-align: left;
    cursor: pointer;
  }
  button:focus-visible {
    outline-offset: -2px;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--ink-high);
  }
  [aria-current='true'] {
    border-left-color: var(--brass-bright);
  }
  .title,
  .gist {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title {
    font-weight: 600;
  }
  .answer .title {
    color: var(--paper-dim);
    font-weight: 400;
  }
  .answer {
    padding-left: var(--space-5);
  }
  .turning .title {
    color: var(--brass);
  }
  .gist {
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }
  .undone :is(.title, .gist) {
    color: var(--paper-faint);
    text-decoration: line-through;
  }
  .retry {
    display: block;
    width: auto;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line-strong);
  }
  .hint {
    font-size: var(--text-xs);
  }
`;
