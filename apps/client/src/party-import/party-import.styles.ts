import { css } from 'lit';

export const partyImportStyles = css`
  .drop {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
    cursor: pointer;
    transition: background var(--quick);
  }
  .drop:hover,
  .dragging .drop {
    border-color: var(--brass);
    background: var(--ink-high);
  }
  .drop:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }
  .drop .icon {
    width: 1.75em;
    height: 1.75em;
    color: var(--brass);
  }
  textarea {
    white-space: pre;
  }
  .fault {
    white-space: pre-line;
  }
  .found {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-2);
  }
  .found li {
    padding: 0 var(--space-3) var(--space-3);
  }
  .found li:has(:checked) {
    border-color: var(--line-strong);
  }
  .check .display {
    font-size: var(--text-l);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }
  .primary {
    position: sticky;
    bottom: 0;
  }
  .primary:disabled {
    background: var(--ink-raised);
  }
  .told:empty {
    margin-top: calc(-1 * var(--space-3));
  }
`;
