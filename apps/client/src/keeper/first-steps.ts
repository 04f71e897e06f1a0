import { html, type TemplateResult } from 'lit';
import type { Desk } from './desk.ts';
import { namesOf } from './wording.ts';

/** What a table with no characters tells its Keeper. */
export function firstSteps(desk: Desk): TemplateResult {
  const seats = desk.view?.seats ?? [];
  return html`<section class="stack first-steps" aria-labelledby="first-steps">
    <h2 id="first-steps">The table is laid</h2>
    <ol>
      <li>
        <h3>Seat your players</h3>
        <p class="dim">
          ${seats.length ? `Seated so far: ${namesOf(seats)}.` : 'They scan a code on their phones, and can bring their own characters.'}
        </p>
        <button class="primary" @click=${() => desk.open({ kind: 'seats' })}>Show the invitation</button>
      </li>
      <li>
        <h3>Bring in the party</h3>
        <p class="dim">Type a sheet, drop character files, or paste rows from a spreadsheet.</p>
        <button @click=${() => desk.open({ kind: 'add' })}>Add characters</button>
      </li>
      <li>
        <h3>Show them something</h3>
        <p class="dim">
          Type a horror, such as <i>${desk.info?.exampleLine}</i>, and each player gets their roll. Anything
          can be undone.
        </p>
      </li>
    </ol>
  </section>`;
}
