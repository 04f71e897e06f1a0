import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../design/icons.ts';
import { keyFor, linkTo } from '../shell/keys.ts';
import type { Desk, Panel } from './desk.ts';
import { replayLink } from './table/links.ts';

const ITEMS: [IconName, string, Panel][] = [
  ['person', 'Players and screen', { kind: 'seats' }],
  ['plus', 'Add characters', { kind: 'add' }],
  ['whisper', 'Whisper', { kind: 'whisper' }],
  ['edit', 'Notes', { kind: 'notes' }],
  ['moon', 'Downtime', { kind: 'downtime' }],
  ['settings', 'Settings and house rules', { kind: 'settings' }],
  ['download', 'Chronicle and export', { kind: 'files' }],
  ['key', 'Keyboard shortcuts', { kind: 'shortcuts' }],
];

/** Everything that is not needed every minute. */
export function menu(desk: Desk): TemplateResult {
  const swapFor = (panel: Panel): void => {
    desk.close();
    desk.open(panel);
  };
  return html`<div class="menu">
    ${ITEMS.map(([name, label, panel]) => html`<button class="quiet" @click=${() => swapFor(panel)}>${icon(name)} ${label}</button>`)}
    <a class="button quiet" target="_blank" href=${replayLink(desk)}>${icon('play')} Replay the campaign</a>
    ${keyFor('lobby') ? html`<a class="button quiet" href=${linkTo('lobby', '')}>${icon('back')} All tables</a>` : nothing}
  </div>`;
}
