import type { CharacterView, Prompt } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { isKeepersChoice } from './roster.ts';

interface Choice {
  character: CharacterView;
  prompt: Prompt;
  aside: boolean;
}

const keyOf = (choice?: Choice): string => `${choice?.character.id} ${choice?.prompt.id}`;

/** Those that hold someone up come first. */
export const choicesIn = (characters: CharacterView[]): Choice[] => [
  ...characters.flatMap((character) =>
    isKeepersChoice(character.prompt) ? [{ character, prompt: character.prompt, aside: false }] : [],
  ),
  ...characters.flatMap((character) =>
    (character.asides ?? []).map((prompt) => ({ character, prompt, aside: true })),
  ),
];

/** The Keeper's own list of choices, one at a time. */
@customElement('brink-choices')
export class Choices extends DeskElement {
  /** It stays on show while others arrive, so that a tap lands on what the Keeper was reading. */
  @state() private shown = '';
  private holdingUp = 0;

  static override styles = [
    consoleStyles,
    css`
      .panel {
        --gap: var(--space-2);
        padding: var(--space-2) var(--space-3);
        border-color: var(--line-strong);
      }
      .row {
        gap: var(--space-1);
      }
      b {
        font-weight: 600;
      }
      .hint {
        display: inline-block;
      }
      .chip {
        border-color: var(--line-strong);
      }
    `,
  ];

  protected override willUpdate(): void {
    const choices = choicesIn(this.view.characters);
    const holdingUp = choices.filter(({ aside }) => !aside).length;
    const overtaken = holdingUp > 0 && this.holdingUp === 0;
    if (overtaken || !choices.some((choice) => keyOf(choice) === this.shown)) this.shown = keyOf(choices[0]);
    this.holdingUp = holdingUp;
  }

  private skip(choices: Choice[]): void {
    for (const { character, prompt } of choices)
      void this.connection.attempt({ type: 'prompt.cancel', character: character.id, prompt: prompt.id });
  }

  override render(): TemplateResult | typeof nothing {
    const choices = choicesIn(this.view.characters);
    const asides = choices.filter(({ aside }) => aside);
    const position = choices.findIndex((choice) => keyOf(choice) === this.shown);
    const choice = choices[position];
    if (!choice) return nothing;
    const { character, prompt, aside } = choice;
    const about = { character: character.id, prompt: prompt.id };
    const answer =
      (given: { choice: string } | { auto: true } | null): (() => unknown) =>
      () =>
        this.connection.attempt({ type: 'prompt.answer', ...about, ...given });
    const details = (): void =>
      this.open(
        aside
          ? { kind: 'aside', character: character.id, aside: prompt.id }
          : { kind: 'prompt', character: character.id },
      );
    return html`<section class="panel stack" aria-labelledby="heading">
      <div class="row">
        <h2 class="eyebrow grow" id="heading">${t('keeper.choices.heading')}</h2>
        ${aside && asides.length > 1 ? html`<button class="quiet small" @click=${() => this.skip(asides)}>${t('keeper.choices.skip-all')}</button>` : nothing}
        ${
          choices.length > 1
            ? html`<button
                class="quiet small"
                @click=${() => (this.shown = keyOf(choices[(position + 1) % choices.length]))}
              >
                <span class="unseen">${t('keeper.choices.next')}</span>
                ${t('keeper.choices.position', { position: position + 1, count: choices.length })}
                ${icon('forward')}
              </button>`
            : nothing
        }
      </div>
      <p>
        ${t.rich('keeper.choices.question', { name: character.name, prompt: prompt.label, b: (name: unknown) => html`<b>${name}</b>` })}
        <span class="hint">${prompt.title}</span>
      </p>
      <div class="row">
        ${prompt.options?.map(
          ({ id, label, detail }) =>
            html`<button class="chip small" title=${detail ?? nothing} @click=${answer({ choice: id })}>
              ${label}
            </button>`,
        )}
      </div>
      <div class="row">
        <button class="quiet small" @click=${answer(prompt.dice?.length ? null : { auto: true })}>
          ${icon('die')} ${t('keeper.choices.random')}
        </button>
        <button class="quiet small" @click=${details}>
          ${icon('edit')} ${prompt.freeText ? t('keeper.choices.own-words') : t('keeper.common.details')}
        </button>
        ${
          aside
            ? html`<button class="quiet small" @click=${() => this.skip([choice])}>
                ${icon('close')} ${t('keeper.choices.skip')}
              </button>`
            : nothing
        }
      </div>
    </section>`;
  }
}
