import '../../components/prompt-panel.ts';
import type { CharacterView, Prompt } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../design/icons.ts';
import type { Desk } from '../desk.ts';
import { exposureWarning, promptExposes } from '../secrets.ts';
import { t } from '../text.ts';

/** A prompt with every way to answer it, and the two that only the Keeper has. */
export function owedPrompt(desk: Desk, character: CharacterView, prompt: Prompt): TemplateResult {
  const about = { character: character.id, prompt: prompt.id };
  const holdsUp = prompt === character.prompt;
  return html`<div class="stack">
    ${holdsUp && promptExposes(character) ? html`<p class="secret">${icon('warning')} ${exposureWarning([character])}</p>` : nothing}
    <brink-prompt compact .connection=${desk} .character=${character.id} .prompt=${prompt}>
      ${
        holdsUp
          ? html`<button
              class="quiet small"
              @click=${() => desk.attempt({ type: 'prompt.answer', ...about, auto: true })}
            >
              ${t('keeper.prompt.play-out')}
            </button>`
          : nothing
      }
      <button class="quiet small" @click=${() => desk.attempt({ type: 'prompt.cancel', ...about })}>
        ${t(`keeper.prompt.cancel.${prompt.cancelling ?? 'drops'}`)}
      </button>
    </brink-prompt>
  </div>`;
}
