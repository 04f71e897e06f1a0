import type { View } from '@brink/events';
import { spanOf } from '@brink/rules/words';
import { css, html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../design/icons.ts';
import { language } from '../../shell/language.ts';
import { exposureWarning, wouldExpose } from '../secrets.ts';
import { t } from '../text.ts';
import { type Coming, forecastRows } from './forecast-rows.ts';
import type { Foreseen, Foresight } from './foresight.ts';

export const forecastStyles = css`
  .forecast {
    --gap: var(--space-2);
    container-type: inline-size;
    scroll-margin-top: 4rem;
  }
  .forecast dl > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 4fr);
    column-gap: var(--space-3);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
  .forecast dt {
    color: var(--brass);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .forecast li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .forecast li .icon {
    translate: 0 0.2em;
    color: var(--paper-faint);
  }
  .forecast .due .icon {
    color: var(--brass-bright);
  }
  .forecast li .hint {
    float: inline-end;
    margin-inline-start: var(--space-2);
    line-height: inherit;
  }
  @container (max-width: 34rem) {
    .forecast dl > div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;

function renderComing({ kind, text, times, orMore, at }: Coming, clock: number): TemplateResult {
  const when =
    at > clock ? t('keeper.forecast.in', { times, span: spanOf(at - clock) }) : t('keeper.forecast.at-once');
  return html`<li class=${kind}>
    ${icon(kind === 'due' ? 'die' : 'hourglass')}
    <span class="grow">
      ${kind === 'due' ? html`<span class="unseen">${t('keeper.forecast.due')}</span>` : nothing}
      ${times > 1 ? t(orMore ? 'keeper.forecast.counted-at-least' : 'keeper.forecast.counted', { text, times }) : text}
      <span class="hint">${when}</span>
    </span>
  </li>`;
}

function renderForeseen(foreseen: Foreseen, { characters, clock }: View): TemplateResult {
  const rows = forecastRows(foreseen, characters);
  if (!rows.length) return html`<p>${t('keeper.forecast.nothing')}</p>`;
  const rolling = characters.filter(({ id }) =>
    foreseen.characters.some((own) => own.id === id && own.due.length),
  );
  const exposed = rolling.filter((character) => wouldExpose(character));
  return html`<dl>
      ${rows.map(
        ({ names, coming }) =>
          html`<div>
            <dt>${language.list(names, 'unit')}</dt>
            <dd>
              <ul>
                ${coming.map((item) => renderComing(item, clock))}
              </ul>
            </dd>
          </div>`,
      )}
    </dl>
    ${rolling.length ? html`<p class="hint">${t('keeper.forecast.dice-may-change')}</p>` : nothing}
    ${exposed.length ? html`<p class="secret">${icon('warning')} ${exposureWarning(exposed)}</p>` : nothing}`;
}

/** The forecast in a line, for where the list may be out of sight. */
export function forecastTally({ characters }: Foreseen): string {
  const count = (kind: Coming['kind']): number =>
    characters.flatMap((own) => own[kind]).reduce((sum, { times }) => sum + times, 0);
  const [ends, due] = [count('ends'), count('due')];
  if (ends && due) return t('keeper.forecast.tally.both', { ends, due });
  return ends ? t('keeper.forecast.tally.ends', { ends }) : t('keeper.forecast.tally.due', { due });
}

/** What would end and what would fall due, or why that cannot be said. */
export function forecastList(foresight: Foresight, view: View): TemplateResult {
  const { latest, current, fault } = foresight;
  return html`<section class="stack forecast" aria-labelledby="coming" aria-busy=${!current && !fault}>
    <h3 class="eyebrow" id="coming">${t('keeper.forecast.heading')}</h3>
    ${
      fault
        ? html`<div class="row">
            <p class="fault grow" role="alert">${fault}</p>
            <button class="small" @click=${() => foresight.retry()}>${t('keeper.common.try-again')}</button>
          </div>`
        : latest
          ? renderForeseen(latest, view)
          : html`<p class="dim">${t('keeper.forecast.working')}</p>`
    }
  </section>`;
}
