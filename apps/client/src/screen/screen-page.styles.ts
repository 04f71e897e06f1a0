import { css } from 'lit';

/** Everything is measured in ems of a text that is 26 px on a 1080p television, and scales with the screen.
 * No text is smaller than `--least`, which is 18 px there. */
export const screenStyles = css`
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'top top' auto
      'party side' minmax(0, 1fr) / minmax(0, 1fr) 19em;
    gap: 1em 1.3em;
    padding: 0.9em 1.4em 1.2em;
    overflow: clip;
    background: radial-gradient(90% 90% at 38% 45%, var(--ink-high), var(--ink) 70%, var(--ink-deep));
    font-size: var(--em);
    --em: min(100vw / 73.8, 100vh / 41.5);
    --least: calc(var(--em) * 0.7);
  }
  .eyebrow {
    font-size: 0.72em;
  }
  .top {
    grid-area: top;
    display: flex;
    align-items: center;
    gap: 0.9em;
    white-space: nowrap;
  }
  h1 {
    overflow: hidden;
    font-size: 1.7em;
    line-height: 1.2;
    text-overflow: ellipsis;
  }
  .rule {
    flex: 1;
    min-width: 2em;
    border-top: 0.2em double var(--line-strong);
  }
  .clock {
    color: var(--brass-bright);
    font-size: 1.3em;
  }
  .banner {
    padding: 0.1em 0.8em;
    background: var(--brass);
    color: var(--ink);
    font-weight: 600;
    letter-spacing: var(--tracking);
    text-transform: uppercase;
  }
  .banner.toned {
    background: var(--blood);
    color: var(--paper);
  }
  .recap {
    outline: 0.4em double var(--brass);
    outline-offset: -0.55em;
  }
  brink-party-wall {
    grid-area: party;
  }
  .side {
    grid-area: side;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5em;
    padding-left: 1.2em;
    border-left: 1px solid var(--line-strong);
    contain: strict;
  }
  .join {
    display: grid;
    grid-template-columns: 1fr 6.6em;
    align-items: end;
    gap: 0.8em;
    text-align: right;
  }

  .welcome {
    grid-area: 2 / 1 / 3 / 3;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 4em;
  }
  .welcome brink-qr-code {
    width: 22em;
    outline: 0.3em double var(--brass);
    outline-offset: 0.7em;
  }
  .welcome .stack {
    --gap: 0.7em;
    width: 26em;
  }
  .welcome h2 {
    font-size: 4em;
  }
  .welcome p:not(.eyebrow) {
    font-size: 1.3em;
  }
  .seated {
    color: var(--brass-bright);
  }

  @media (orientation: portrait) {
    .screen {
      grid-template: 'top' auto 'party' minmax(0, 1fr) 'side' 19em / minmax(0, 1fr);
      --em: min(100vw / 41.5, 100vh / 73.8);
    }
    .side {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
      padding: 0.6em 0 0;
      border: solid var(--line-strong);
      border-width: 1px 0 0;
    }
    .join {
      grid-template-columns: 8em;
      align-content: end;
    }
    .welcome {
      grid-area: 2 / 1 / 4 / 2;
    }
  }

  .screen.overlay {
    grid-template: 'top side' minmax(0, 1fr) 'party party' auto / minmax(0, 1fr) 18em;
    outline: none;
    background: none;
  }
  .overlay .top {
    place-self: start;
  }
  .overlay brink-insanity-moment {
    --behind: none;
  }
  .overlay .side {
    align-self: start;
    display: block;
    padding: 0.8em 1em;
    border: 1px solid var(--line-strong);
    background: var(--ink);
    contain: none;
    font-size: 0.85em;
  }
  .overlay brink-spotlight-stage {
    max-height: 26em;
  }
  /* A settled roll leaves the picture to the stream. */
  .overlay .settled {
    animation: leave 1s 20s forwards;
  }
  @media (prefers-reduced-motion: reduce) {
    .overlay .settled {
      animation: leave 0s 20s forwards !important;
    }
  }
  @keyframes leave {
    to {
      opacity: 0;
    }
  }
`;
