import { css } from 'lit';

export const composerStyles = css`
  :host {
    container-type: inline-size;
  }
  .line {
    display: flex;
    gap: var(--space-2);
  }
  .box {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .box input {
    min-height: 3rem;
    padding-right: 2.75rem;
    font-size: var(--text-l);
  }
  .box > :is(button, kbd) {
    position: absolute;
    top: 50%;
    right: var(--space-1);
    translate: 0 -50%;
  }
  .box > kbd {
    right: var(--space-3);
    pointer-events: none;
  }
  .call {
    flex: none;
    min-width: 11rem;
    max-width: 18rem;
  }
  .ready {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
  /* One row, which scrolls sideways. */
  .chips {
    flex: 1;
    min-width: 0;
    margin: -4px;
    padding: 4px;
    flex-wrap: nowrap;
    overflow-x: auto;
    scrollbar-width: none;
    mask: linear-gradient(to left, transparent, black 2rem);
  }
  .chips::after {
    content: '';
    flex: 0 0 1.5rem;
  }
  /* Where there is room, they wrap instead. */
  @container (min-width: 54rem) {
    .chips {
      flex-wrap: wrap;
      align-content: start;
      mask: none;
    }
    .chips::after {
      content: none;
    }
  }
  .chip {
    flex: none;
    max-width: 22rem;
  }
  .chip small {
    flex: none;
    color: var(--brass);
    font-size: inherit;
  }
  .draft {
    border-color: var(--line-strong);
    padding: var(--space-3) var(--space-4);
  }
  .reading {
    font-size: var(--text-l);
  }
  .reading span {
    margin-left: var(--space-2);
    color: var(--brass);
    font: var(--text-m) var(--font-text);
    font-variant-numeric: lining-nums;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
  brink-form {
    flex: 2 1 19rem;
  }
  .aim {
    flex: 3 1 24rem;
    min-width: 0;
  }
  .manner {
    column-gap: var(--space-4);
  }
  .check {
    gap: var(--space-2);
    font-size: var(--text-s);
  }
  @media (pointer: coarse) {
    .box > kbd {
      display: none;
    }
  }
  @container (max-width: 32rem) {
    .line {
      flex-direction: column;
    }
    .call {
      max-width: none;
    }
    .chip {
      max-width: 11rem;
    }
    .spent,
    .manner .hint,
    .call:disabled,
    .box > kbd {
      display: none;
    }
    .box input {
      font-size: var(--text-m);
    }
    .draft {
      padding-inline: var(--space-3);
    }
    .reading {
      flex-basis: 8rem;
    }
    .reading span {
      display: block;
      margin: 0;
    }
    .draft .row .icon {
      display: none;
    }
  }
`;
