import { css } from 'lit';

export const replayStyles = css`
  .replay {
    --lane-names: 15rem;
    display: grid;
    grid-template:
      'top top' auto
      'moment log' minmax(0, 1fr)
      'descent log' auto
      'deck log' auto / minmax(0, 1fr) clamp(19rem, 25vw, 28rem);
    height: 100dvh;
    min-height: 34rem;
  }
  .top {
    grid-area: top;
    font-size: var(--text-s);
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1 1 8rem;
    overflow: hidden;
    font-size: var(--text-l);
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 .eyebrow {
    margin-right: var(--space-2);
  }
  select {
    width: auto;
    max-width: 11rem;
    text-overflow: ellipsis;
  }

  .moment {
    grid-area: moment;
    display: grid;
    grid-template-columns: minmax(18rem, 1fr) 3fr;
    align-items: start;
    align-content: start;
    gap: var(--space-5);
    padding: var(--space-4);
    overflow: auto;
  }
  .moment:focus-visible {
    outline-offset: -2px;
  }
  .credit {
    margin-top: var(--space-2);
  }
  brink-log-entry + brink-log-entry {
    margin-top: var(--space-3);
  }
  brink-log-entry::part(title) {
    font-size: var(--text-xl);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-3);
  }
  .cards li {
    max-width: 34rem;
    display: grid;
  }
  brink-mind-card[brief] {
    --dial: 3.8em;
  }
  .cards .involved {
    outline: 2px solid var(--brass);
    outline-offset: 2px;
  }

  brink-descent-chart {
    grid-area: descent;
    max-height: 42dvh;
    padding: var(--space-2) var(--space-4) 0;
    border-top: 1px solid var(--line);
  }
  .deck {
    grid-area: deck;
    padding: var(--space-1) var(--space-4) var(--space-2);
  }
  .transport {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
  }
  .transport button {
    padding: 0;
  }
  .transport .primary {
    flex: 0 1 5rem;
  }
  .transport select {
    padding-inline: var(--space-2);
  }

  .log {
    grid-area: log;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--ink-raised);
  }
  .filters {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .filters select {
    flex: none;
    width: 42%;
  }

  @media (max-width: 56rem) {
    .replay {
      --lane-names: 5rem;
      display: flex;
      flex-direction: column;
      height: auto;
    }
    .moment {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-4);
    }
    brink-replay-tools {
      order: 1;
    }
    h1 {
      flex-basis: 55%;
    }
    brink-descent-chart {
      max-height: none;
      padding-bottom: var(--space-4);
    }
    .log {
      height: 70dvh;
      border-left: 0;
    }
    .deck {
      position: sticky;
      bottom: 0;
      order: 1;
      border-top: 1px solid var(--line-strong);
      background: var(--ink);
    }
  }
`;
