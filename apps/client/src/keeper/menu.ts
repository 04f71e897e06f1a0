import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../design/icons.ts';
import { keyFor, linkTo } from '../shell/keys.ts';
import type { Desk, Panel } from './desk.ts';
import { replayLink } from './table/links.ts';
import { t } from './text.ts';

const ITEMS: [IconName, string, Panel][] = [
  ['person', t('keeper.seats.heading'), { kind: 'seats' }],
  ['plus', t('keeper.add.heading'), { kind: 'add' }],
  ['whisper', t('keeper.whisper.heading'), { kind: 'whisper' }],
  ['edit', t('keeper.notes.label'), { kind: 'notes' }],
  ['moon', t('keeper.downtime.heading'), { kind: 'downtime' }],
  ['settings', t('keeper.menu.settings'), { kind: 'settings' }],
  ['download', t('keeper.files.heading'), { kind: 'files' }],
  ['key', t('keeper.shortcuts.heading'), { kind: 'shortcuts' }],
];

/** Everything that is not needed every minute. */
export function menu(desk: Desk): TemplateResult {
  const swapFor = (panel: Panel): void => {
    desk.close();
    desk.open(panel);
  };
  return html`<div class="menu">
    ${ITEMS.map(([name, label, panel]) => html`<button class="quiet" @click=${() => swapFor(panel)}>${icon(name)} ${label}</button>`)}
    <a class="button quiet" target="_blank" href=${replayLink(desk)}
      >${icon('play')} ${t('keeper.menu.replay')}</a
    >
    ${keyFor('lobby') ? html`<a class="button quiet" href=${linkTo('lobby', '')}>${icon('back')} ${t('keeper.menu.lobby')}</a>` : nothing}
  </div>`;
}
