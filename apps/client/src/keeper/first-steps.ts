import { html, type TemplateResult } from 'lit';
import type { Desk } from './desk.ts';
import { t } from './text.ts';
import { namesOf } from './wording.ts';

/** What a table with no characters tells its Keeper. */
export function firstSteps(desk: Desk): TemplateResult {
  const seats = desk.view?.seats ?? [];
  return html`<section class="stack first-steps" aria-labelledby="first-steps">
    <h2 id="first-steps">${t('keeper.first-steps.heading')}</h2>
    <ol>
      <li>
        <h3>${t('keeper.first-steps.players')}</h3>
        <p class="dim">
          ${seats.length ? t('keeper.first-steps.seated', { names: namesOf(seats) }) : t('keeper.first-steps.players-hint')}
        </p>
        <button class="primary" @click=${() => desk.open({ kind: 'seats' })}>
          ${t('keeper.first-steps.invite')}
        </button>
      </li>
      <li>
        <h3>${t('keeper.first-steps.party')}</h3>
        <p class="dim">${t('keeper.first-steps.party-hint')}</p>
        <button @click=${() => desk.open({ kind: 'add' })}>${t('keeper.add.heading')}</button>
      </li>
      <li>
        <h3>${t('keeper.first-steps.horror')}</h3>
        <p class="dim">
          ${t.rich('keeper.first-steps.horror-hint', { example: html`<i>${desk.info?.exampleLine}</i>` })}
        </p>
      </li>
    </ol>
  </section>`;
}
