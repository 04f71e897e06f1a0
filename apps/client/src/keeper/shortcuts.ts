import { ROUND } from '@brink/rules/client';
import { html, type TemplateResult } from 'lit';
import { recall, remember } from '../shell/device.ts';
import { tick } from './controls.ts';
import type { Desk, Panel } from './desk.ts';
import { inOrderShown } from './party/roster.ts';
import { t } from './text.ts';
import { pass } from './time/passing.ts';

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
  { keys: '/', does: t('keeper.shortcuts.type-horror'), run: (controls) => controls.typeHorror() },
  { keys: 'h', does: t('keeper.library.heading'), run: (controls) => controls.browseHorrors() },
  { keys: 'r', does: t('keeper.shortcuts.roll-for-all'), run: ({ desk }) => desk.rollFor('all') },
  { keys: 'x', does: t('keeper.shortcuts.roll-for-extras'), run: ({ desk }) => desk.rollFor('extras') },
  { keys: '123456789', shown: '1–9', does: t('keeper.shortcuts.open-character'), run: openCharacter },
  { keys: 'a', does: t('keeper.add.heading'), run: opens({ kind: 'add' }) },
  { keys: 't', does: t('keeper.common.clock'), run: opens({ kind: 'time' }) },
  { keys: '.', does: t('keeper.shortcuts.round'), run: ({ desk }) => pass(desk, { seconds: ROUND }) },
  { keys: 'd', does: t('keeper.downtime.heading'), run: opens({ kind: 'downtime' }) },
  { keys: 'u', does: t('keeper.common.undo'), run: ({ desk }) => desk.undo() },
  { keys: 'y', does: t('keeper.common.redo'), run: ({ desk }) => desk.redo() },
  { keys: 'w', does: t('keeper.whisper.heading'), run: opens({ kind: 'whisper' }) },
  { keys: 'n', does: t('keeper.notes.label'), run: opens({ kind: 'notes' }) },
  { keys: 'p', does: t('keeper.seats.heading'), run: opens({ kind: 'seats' }) },
  { keys: 's', does: t('keeper.settings.heading'), run: opens({ kind: 'settings' }) },
  { keys: '?', does: t('keeper.shortcuts.list'), run: opens({ kind: 'shortcuts' }) },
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
    ${tick(t('keeper.shortcuts.use'), !recall(SWITCHED_OFF), (on) => remember(SWITCHED_OFF, on ? null : 'yes'))}
  </div>`;
