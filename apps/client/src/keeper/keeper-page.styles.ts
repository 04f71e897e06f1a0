import { css } from 'lit';

export const keeperPageStyles = css`
  @media (pointer: fine) {
    :host {
      --tap: 2.375rem;
    }
  }
  .desk {
    display: grid;
    grid-template:
      'top top' auto
      'trouble trouble' auto
      'table choices' auto
      'table log' minmax(0, 1fr) / minmax(0, 1fr) clamp(21rem, 29vw, 32rem);
    height: 100dvh;
  }
  .desk main {
    display: contents;
  }
  header {
    grid-area: top;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  .trouble {
    grid-area: trouble;
    padding: var(--space-1) var(--space-5);
    background: var(--blood);
    font-size: var(--text-s);
  }
  .table {
    --gap: var(--space-4);
    position: relative;
    grid-area: table;
    padding: var(--space-5);
    overflow-y: auto;
  }
  brink-choices,
  .log {
    border-left: 1px solid var(--line);
    background: var(--ink);
  }
  brink-choices {
    position: relative;
    grid-area: choices;
    max-height: 45dvh;
    padding: var(--space-4) var(--space-4) 0;
    overflow-y: auto;
  }
  .log {
    display: grid;
    grid-area: log;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .log .row {
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4) var(--space-2);
  }
  brink-keeper-log {
    position: relative;
    padding: 0 var(--space-4) var(--space-4);
    overflow-y: auto;
  }
  nav {
    display: none;
  }

  .first-steps {
    --gap: var(--space-5);
    max-width: 34rem;
    margin: 6vh auto 0;
  }
  .first-steps li {
    position: relative;
    display: grid;
    justify-items: start;
    gap: var(--space-2);
    padding: var(--space-4) 0 var(--space-5) 3rem;
    border-top: 1px solid var(--line);
    counter-increment: step;
  }
  .first-steps li::before {
    content: counter(step, upper-roman);
    position: absolute;
    top: var(--space-4);
    left: 0;
    color: var(--brass);
    font: 600 var(--text-l) / 1.1 var(--font-display);
  }

  /* The last horror's news makes way for the next one's odds. */
  [composing] + brink-keeper-party {
    --tile-news: none;
  }
  /* Centred, a panel would jump under the pointer whenever its height changed. */
  brink-dialog:not(.panel-question),
  brink-amend-dialog {
    --dialog-top: 5dvh;
  }
  .panel-character,
  .panel-downtime {
    --dialog-width: 56rem;
  }
  .panel-add,
  .panel-party-action,
  .panel-seats,
  .panel-notes,
  .panel-library,
  .panel-settings {
    --dialog-width: 38rem;
  }
  .panel-time,
  .panel-passage {
    --dialog-width: 52rem;
  }
  .panel-menu {
    --dialog-width: 22rem;
  }
  .menu {
    display: grid;
  }
  .menu > * {
    justify-content: start;
    gap: var(--space-3);
    color: var(--paper);
  }
  .menu .icon {
    color: var(--brass);
  }
  .shortcuts kbd {
    width: 2.4em;
    padding: 0;
  }
  .shortcuts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-2);
  }

  @media (max-width: 50rem) {
    .desk {
      grid-template:
        'top' auto
        'trouble' auto
        'table' minmax(0, 1fr)
        'tabs' auto / minmax(0, 1fr);
    }
    header {
      padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    }
    .table {
      --gap: var(--space-2);
      padding: var(--space-3);
    }
    .desk:not(.showing-party) .table,
    .desk:not(.showing-log) .log,
    .desk:not(.showing-choices) brink-choices,
    .log .undo {
      display: none;
    }
    brink-choices,
    .log {
      grid-area: table;
      border: 0;
    }
    brink-choices {
      max-height: none;
      padding: var(--space-3);
    }
    nav .segments :nth-child(3) {
      color: var(--brass-bright);
      white-space: nowrap;
    }
    nav {
      display: flex;
      grid-area: tabs;
      align-items: center;
      gap: var(--space-1);
      padding: var(--space-1) var(--space-3) max(var(--space-1), env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      background: var(--ink-raised);
    }
    nav .segments {
      flex: 1;
    }
    nav brink-connection-badge {
      display: none;
      padding-left: var(--space-1);
    }
  }
  @media (max-width: 31rem) {
    nav brink-connection-badge {
      display: block;
    }
  }
`;
