import { css } from 'lit';

export const playerPageStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    overflow-wrap: anywhere;
  }
  header {
    position: sticky;
    z-index: 2;
    top: 0;
    border-bottom: 1px solid var(--line);
    background: var(--ink-deep);
  }
  .bar,
  main {
    width: 100%;
    max-width: 62rem;
    margin-inline: auto;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  }
  .place {
    flex: 1;
    min-width: 0;
  }
  .place > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.25rem;
    line-height: 1.15;
  }
  .place .hint {
    font-size: 0.875rem;
  }
  .trouble {
    padding: var(--space-1) var(--space-4);
    background: var(--blood);
    font-size: var(--text-s);
    text-align: center;
  }

  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-5) var(--space-6);
    padding: var(--space-4) var(--space-4) var(--space-6);
  }
  /* A finger that was coming down on the prompt must not land on what lay under it. */
  main.settling {
    pointer-events: none;
  }
  .own,
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
  }
  .table {
    gap: var(--space-5);
  }
  .switcher button {
    flex: 1 1 8rem;
  }
  .owes {
    flex: none;
    padding: 0 var(--space-2);
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .latest {
    scroll-margin: 4.5rem 0 6rem;
    --gap: var(--space-2);
  }
  .latest h2 {
    font-size: var(--text-l);
  }
  .calm {
    color: var(--paper-dim);
    font-style: italic;
    text-align: center;
  }
  .away {
    justify-content: space-between;
  }

  .dock {
    position: sticky;
    z-index: 1;
    bottom: 0;
    max-height: calc(100dvh - 4rem);
    overflow-y: auto;
    padding: var(--space-4) var(--space-4) max(var(--space-2), env(safe-area-inset-bottom));
    border-top: 3px double var(--brass);
    background: var(--ink-raised);
    box-shadow: 0 -0.5rem 1.25rem var(--veil);
    animation: rise var(--slow) var(--ease);
  }
  .dock > * {
    max-width: 28rem;
    margin-inline: auto;
  }
  .dock brink-outcome {
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-s);
  }
  .next {
    padding-bottom: var(--space-4);
  }
  .next button {
    width: 100%;
    min-height: 3.5rem;
    font-size: var(--text-l);
  }
  .dock .hint {
    text-align: center;
  }
  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }

  @media (min-width: 46rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding: var(--space-5);
    }
    main.alone {
      display: block;
    }
    .bar {
      padding-inline: var(--space-5) var(--space-4);
    }
    .dock {
      align-self: center;
      width: 32rem;
      border-inline: 1px solid var(--line-strong);
    }
  }
`;
