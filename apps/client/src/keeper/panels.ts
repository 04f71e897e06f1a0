import '../components/dialog.ts';
import './amend-dialog.ts';
import './horror/library.ts';
import './party/add-panel.ts';
import './party/character-panel.ts';
import './party/party-action-panel.ts';
import './table/files-panel.ts';
import './table/notes.ts';
import './table/seats-panel.ts';
import './table/settings-panel.ts';
import './table/whisper-panel.ts';
import './time/calendar-panel.ts';
import './time/downtime-panel.ts';
import './time/passage-panel.ts';
import './time/time-panel.ts';
import type { View } from '@brink/events';
import { clockOf } from '@brink/rules/words';
import { html, nothing, type TemplateResult } from 'lit';
import { say } from '../shell/language.ts';
import type { Desk, Panel } from './desk.ts';
import { menu } from './menu.ts';
import { owedPrompt } from './party/owed-prompt.ts';
import { shortcutSheet } from './shortcuts.ts';
import { t } from './text.ts';

type Content = [heading: string, body: TemplateResult];

function questionBody(desk: Desk, panel: Extract<Panel, { kind: 'question' }>): TemplateResult {
  const { text, answers, dangerous } = panel.question;
  const answer = (given: string): void => {
    panel.answered(given);
    desk.close(panel);
  };
  const first = dangerous ? 'danger' : 'primary';
  return html`<div class="stack sections">
    <p>${text}</p>
    <div class="row ends">
      <button @click=${() => desk.close(panel)}>${t('keeper.common.cancel')}</button>
      ${Object.entries(answers)
        .map(
          ([id, label], index) =>
            html`<button class=${index ? '' : first} @click=${() => answer(id)}>${label}</button>`,
        )
        .toReversed()}
    </div>
  </div>`;
}

/** Null once what the panel is about has gone: a prompt that was answered, or a character undone. */
function aboutCharacter(
  desk: Desk,
  view: View,
  panel: Extract<Panel, { character: string }>,
): Content | null {
  const character = view.characters.find(({ id }) => id === panel.character);
  if (!character) return null;
  if (panel.kind === 'character')
    return [
      character.name,
      html`<brink-character-panel
        .connection=${desk}
        .character=${character}
        @turn=${({ detail }: CustomEvent<string>) => desk.turn(panel, detail)}
      ></brink-character-panel>`,
    ];
  const prompt =
    panel.kind === 'aside' ? character.asides?.find(({ id }) => id === panel.aside) : character.prompt;
  return prompt ? [character.name, owedPrompt(desk, character, prompt)] : null;
}

function contentOf(desk: Desk, view: View, panel: Exclude<Panel, { kind: 'amend' }>): Content | null {
  switch (panel.kind) {
    case 'add':
      return [t('keeper.add.heading'), html`<brink-add-panel .connection=${desk}></brink-add-panel>`];
    case 'party-action':
      return [
        t('keeper.for-all.heading'),
        html`<brink-party-action-panel .connection=${desk}></brink-party-action-panel>`,
      ];
    case 'time':
      return [say(clockOf(view)), html`<brink-time-panel .connection=${desk}></brink-time-panel>`];
    case 'calendar':
      return [
        t('keeper.calendar.heading'),
        html`<brink-calendar-panel .connection=${desk}></brink-calendar-panel>`,
      ];
    case 'passage':
      return [
        panel.passage === 'night' ? t('keeper.passage.night-heading') : t('keeper.passage.heading'),
        html`<brink-passage-panel
          .connection=${desk}
          .passage=${panel.passage}
          .auto=${panel.auto}
          .passed=${panel.passed}
        ></brink-passage-panel>`,
      ];
    case 'downtime':
      return [
        t('keeper.downtime.heading'),
        html`<brink-downtime-panel .connection=${desk}></brink-downtime-panel>`,
      ];
    case 'seats':
      return [t('keeper.seats.heading'), html`<brink-seats-panel .connection=${desk}></brink-seats-panel>`];
    case 'settings':
      return [
        t('keeper.settings.heading'),
        html`<brink-settings-panel .connection=${desk}></brink-settings-panel>`,
      ];
    case 'notes':
      return [t('keeper.notes.heading'), html`<brink-notes autofocus .connection=${desk}></brink-notes>`];
    case 'files':
      return [t('keeper.files.heading'), html`<brink-files-panel .connection=${desk}></brink-files-panel>`];
    case 'library':
      return [
        t('keeper.library.heading'),
        html`<brink-horror-library autofocus .connection=${desk} .pick=${panel.pick}></brink-horror-library>`,
      ];
    case 'whisper':
      return [
        t('keeper.whisper.heading'),
        html`<brink-whisper-panel autofocus .connection=${desk} .seat=${panel.seat}></brink-whisper-panel>`,
      ];
    case 'menu':
      return [view.name, menu(desk)];
    case 'shortcuts':
      return [t('keeper.shortcuts.heading'), shortcutSheet()];
    case 'question':
      return [panel.question.heading, questionBody(desk, panel)];
    default:
      return aboutCharacter(desk, view, panel);
  }
}

export function renderPanel(desk: Desk, view: View, panel: Panel): unknown {
  const close = (): void => desk.close(panel);
  if (panel.kind === 'amend')
    return html`<brink-amend-dialog
      .connection=${desk}
      .info=${desk.info}
      .command=${panel.command}
      .line=${panel.line}
      @close=${close}
    ></brink-amend-dialog>`;
  const content = contentOf(desk, view, panel);
  if (!content) {
    queueMicrotask(close);
    return nothing;
  }
  const [heading, body] = content;
  return html`<brink-dialog class="panel-${panel.kind}" .heading=${heading} @close=${close} @finish=${close}
    >${body}</brink-dialog
  >`;
}
