import { css } from 'lit';
import { sharedStyles } from '../design/styles.ts';

export const consoleStyles = [
  sharedStyles,
  css`
    .segments {
      display: inline-flex;
      max-width: 100%;
    }
    .segments button {
      min-width: 0;
      padding-inline: var(--space-3);
      border-radius: 0;
      color: var(--paper-dim);
      font-size: var(--text-s);
    }
    .segments button + button {
      margin-left: -1px;
    }
    .segments [aria-pressed='true'] {
      z-index: 1;
      color: var(--brass-bright);
    }
    .segments.wide {
      display: flex;
    }
    .segments.wide button {
      flex: 1 1 auto;
      padding-inline: var(--space-1);
    }
    .segments.tabs {
      display: flex;
      border-bottom: 1px solid var(--line);
    }
    .segments.tabs button {
      flex: 1 1 auto;
      padding-inline: var(--space-1);
      border-color: transparent;
      background: none;
      font-size: var(--text-m);
    }
    .chip {
      max-width: 100%;
      padding-inline: var(--space-3);
      border-color: var(--line);
      background: var(--ink-raised);
      font-size: var(--text-s);
    }
    .grow {
      flex: 1;
      min-width: 0;
    }
    .clipped {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .secret {
      color: var(--secret);
      font-size: var(--text-s);
      line-height: 1.25;
    }
    .sections {
      --gap: var(--space-5);
    }
    .sections > * {
      --gap: var(--space-3);
    }
    .lined > li {
      padding-block: var(--space-2);
      border-top: 1px solid var(--line);
    }
    .ends {
      justify-content: end;
    }
    /* Buttons that stay in reach at the foot of a long panel. */
    .pinned {
      position: sticky;
      bottom: 0;
      margin-block: 0 calc(-1 * var(--space-3));
      padding-block: var(--space-2) var(--space-3);
      background: var(--ink-raised);
    }
    /* Whether someone is online. Words go beside it. */
    .lamp {
      flex: none;
      width: 0.45rem;
      height: 0.45rem;
      border: 1px solid var(--paper-faint);
      rotate: 45deg;
    }
    .lamp.lit {
      border-color: var(--good);
      background: var(--good);
    }
    kbd {
      min-width: 1.6em;
      padding: 0 0.4em;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      color: var(--paper-dim);
      font: inherit;
      font-size: var(--text-s);
      text-align: center;
    }
    @media (pointer: coarse) {
      .small {
        min-width: var(--tap);
        min-height: var(--tap);
      }
    }
  `,
];
