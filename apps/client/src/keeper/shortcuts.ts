import { ROUND } from '@brink/rules/client';
import { html, type TemplateResult } from 'lit';
import { recall, remember } from '../shell/device.ts';
import { tick } from './controls.ts';
import type { Desk, Panel } from './desk.ts';
import { inOrderShown } from './party/roster.ts';
import { advance } from './time/passing.ts';

/** What the shortcuts work on. */
export interface Controls {
  desk: Desk;
  typeHorror(): void;
  browseHorrors(): void;
}

interface Shortcut {
  keys: string;
  shown?: string;
  does: string;
  run(controls: Controls, key: string): unknown;
}

const SWITCHED_OFF = 'shortcuts-off';

const opens =
  (panel: Panel): Shortcut['run'] =>
  ({ desk }) =>
    desk.open(panel);

function openCharacter({ desk }: Controls, key: string): void {
  const character = inOrderShown(desk.view?.characters ?? [])[Number(key) - 1]?.id;
  if (character) desk.open({ kind: 'character', character });
}

const SHORTCUTS: Shortcut[] = [
  { keys: '/', does: 'Type a horror', run: (controls) => controls.typeHorror() },
  { keys: 'h', does: 'Ready horrors', run: (controls) => controls.browseHorrors() },
  { keys: 'r', does: 'Roll for all who owe', run: ({ desk }) => desk.rollFor('all') },
  { keys: 'x', does: 'Roll for the Extras', run: ({ desk }) => desk.rollFor('extras') },
  { keys: '123456789', shown: '1–9', does: 'Open a character', run: openCharacter },
  { keys: 'a', does: 'Add characters', run: opens({ kind: 'add' }) },
  { keys: 't', does: 'The clock', run: opens({ kind: 'time' }) },
  { keys: '.', does: 'A round passes', run: ({ desk }) => advance(desk, ROUND) },
  { keys: 'd', does: 'Downtime', run: opens({ kind: 'downtime' }) },
  { keys: 'u', does: 'Undo', run: ({ desk }) => desk.undo() },
  { keys: 'y', does: 'Redo', run: ({ desk }) => desk.redo() },
  { keys: 'w', does: 'Whisper', run: opens({ kind: 'whisper' }) },
  { keys: 'n', does: 'Notes', run: opens({ kind: 'notes' }) },
  { keys: 'p', does: 'Players and screen', run: opens({ kind: 'seats' }) },
  { keys: 's', does: 'Settings', run: opens({ kind: 'settings' }) },
  { keys: '?', does: 'This list', run: opens({ kind: 'shortcuts' }) },
];

export function runShortcut(event: KeyboardEvent, controls: Controls): void {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  const typing = (event.composedPath()[0] as Partial<Element>).matches?.(
    'input:not([type=checkbox]), textarea, select',
  );
  if (typing || ctrlKey || metaKey || altKey || repeat || controls.desk.panels.length || recall(SWITCHED_OFF))
    return;
  const shortcut = key.length === 1 && SHORTCUTS.find(({ keys }) => keys.includes(key.toLowerCase()));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(controls, key);
}

export const shortcutSheet = (): TemplateResult =>
  html`<div class="stack">
    <ul class="shortcuts">
      ${SHORTCUTS.map(({ keys, shown, does }) => html`<li class="row"><kbd>${shown ?? keys.toUpperCase()}</kbd> ${does}</li>`)}
    </ul>
    ${tick('Use shortcuts on this device', !recall(SWITCHED_OFF), (on) => remember(SWITCHED_OFF, on ? null : 'yes'))}
  </div>`;
