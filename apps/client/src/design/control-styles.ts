import { css } from 'lit';

/** Buttons (`.primary`, `.quiet`, `.danger`, `.small`; `a.button`), inputs, and `label.field`. */
export const controlStyles = css`
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--tap);
    min-height: var(--tap);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: none;
    color: var(--paper);
    font: inherit;
    line-height: 1.15;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    transition:
      border-color var(--quick),
      scale var(--quick);
  }
  button:active:enabled {
    scale: 0.98;
  }
  @media (hover: hover) {
    :where(button:enabled, .button):hover {
      border-color: var(--brass);
      background: var(--ink-high);
    }
    .primary:hover:not(:disabled) {
      background: var(--brass-bright);
      color: var(--ink);
    }
  }
  .primary {
    border-color: var(--brass-bright);
    background: var(--brass);
    color: var(--ink);
    font-weight: 600;
  }
  .quiet {
    padding-inline: var(--space-2);
    border-color: transparent;
    color: var(--paper-dim);
  }
  .danger {
    border-color: var(--dire);
    color: var(--dire);
  }
  .small {
    min-width: 2rem;
    min-height: 2rem;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
  button[aria-pressed='true'] {
    border-color: var(--brass-bright);
    background: var(--ink-high);
    color: var(--brass-bright);
    box-shadow: inset 0 -3px var(--brass);
  }
  button:disabled {
    border-color: var(--line);
    background: none;
    color: var(--paper-faint);
    cursor: not-allowed;
  }
  input,
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: var(--tap);
    margin: 0;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--ink-deep);
    color: var(--paper);
    font: inherit;
  }
  :is(input, select, textarea):focus-visible {
    outline-offset: -1px;
  }
  :is(input, select, textarea):user-invalid {
    border-color: var(--dire);
  }
  textarea {
    padding-block: var(--space-2);
    resize: vertical;
  }
  ::placeholder {
    color: var(--paper-faint);
    font-style: italic;
  }
  input:is([type='checkbox'], [type='radio']) {
    flex: none;
    width: 1.375rem;
    height: 1.375rem;
    min-height: 0;
    padding: 0;
    outline-offset: 2px;
    cursor: pointer;
  }
  @media not (forced-colors: active) {
    input:is([type='checkbox'], [type='radio']) {
      display: inline-grid;
      place-content: center;
      appearance: none;
    }
    input[type='radio'] {
      border-radius: 50%;
    }
    input:is([type='checkbox'], [type='radio']):checked {
      border-color: var(--brass);
      background: var(--brass);
    }
    input:checked::before {
      content: '';
      width: 0.875rem;
      height: 0.875rem;
      background: var(--ink);
      clip-path: polygon(0 55%, 14% 41%, 36% 63%, 86% 10%, 100% 24%, 36% 91%);
    }
    input[type='radio']:checked::before {
      clip-path: circle(32%);
    }
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  progress {
    width: 100%;
    accent-color: var(--brass);
  }
  summary {
    padding-block: var(--space-2);
    color: var(--brass);
    cursor: pointer;
  }
  summary::marker {
    font-size: 0.7em;
  }
  /* <label class="field"><span>Name</span><input /></label> */
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }
  .field > :first-child {
    color: var(--paper-dim);
    font-size: var(--text-s);
  }
  /* <label class="check"><input type="checkbox" /> Away</label> */
  .check {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--tap);
    cursor: pointer;
  }
`;
