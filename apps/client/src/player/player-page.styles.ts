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
    max-width: 64rem;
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
  .place > *,
  .switcher .name {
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

  main,
  .own {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
  }
  main {
    padding: var(--space-4) var(--space-4) 0;
  }
  .own > * {
    flex: none;
  }
  /* A finger that was coming down on the prompt must not land on what lay under it. */
  .settling {
    pointer-events: none;
  }
  .table {
    --gap: var(--space-5);
    flex: 1;
    padding-bottom: var(--space-5);
  }
  .switcher {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-2);
  }
  .switcher button {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
  .switcher .icon {
    color: var(--brass-bright);
  }
  .latest {
    --gap: var(--space-2);
  }
  .latest,
  .calm,
  brink-mind-card,
  brink-whispers {
    scroll-margin-block: 6rem;
  }
  .latest h2 {
    font-size: var(--text-l);
  }
  .latest brink-outcome + h2 {
    margin-top: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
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
    /* Reversed, so that a panel too tall for the screen starts scrolled to its buttons. */
    display: flex;
    flex-direction: column-reverse;
    position: sticky;
    z-index: 1;
    bottom: 0;
    max-height: calc(100dvh - 4rem);
    overflow-y: auto;
    padding: var(--space-4) var(--space-4) max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 3px double var(--brass);
    background: var(--ink-raised);
    box-shadow: 0 -0.5rem 1.25rem var(--veil);
    animation: rise var(--slow) var(--ease);
  }
  .dock > * {
    flex: none;
    width: 100%;
    max-width: 28rem;
    margin-inline: auto;
  }
  .dock .earlier {
    margin-bottom: var(--space-1);
    color: var(--paper-dim);
    font-size: var(--text-m);
  }
  .dock brink-outcome {
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-s);
  }
  .dock .hint {
    text-align: center;
  }
  .next {
    min-height: 3.5rem;
  }
  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }

  /* One column, with what is owed under the thumb wherever the page is scrolled to. */
  @media not all and (min-width: 46rem) {
    .own {
      display: contents;
    }
    .dock {
      order: 1;
      margin-inline: calc(-1 * var(--space-4));
    }
  }

  /* Two columns that scroll apart, so that reading the story leaves the card in view. */
  @media (min-width: 46rem) {
    :host {
      height: 100dvh;
    }
    .bar {
      padding-inline: var(--space-5) var(--space-4);
    }
    main {
      flex-direction: row;
      justify-content: center;
      gap: 0;
      min-height: 0;
      padding: 0;
    }
    .own,
    .table {
      position: relative;
      min-width: 0;
      overflow-y: auto;
      padding: var(--space-5);
      scrollbar-width: thin;
    }
    .dock {
      bottom: calc(-1 * var(--space-5));
      border: 3px double var(--brass);
      box-shadow: var(--shadow);
    }
  }
`;
