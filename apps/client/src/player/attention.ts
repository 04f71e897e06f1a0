import type { CharacterView, Update, View } from '@brink/events';
import { sentences, userText } from '@brink/rules/words';
import type { LitElement } from 'lit';
import { DOUBLE_TAP_MS } from '../components/prompt-panel.ts';
import { announce } from '../components/toast.ts';
import { say } from '../shell/language.ts';
import { buzz } from './buzz.ts';
import { spoken } from './happenings.ts';
import { t } from './text.ts';
import { isWhisper } from './whispers.ts';

const MOST_LINES_SPOKEN = 8;

export const ownCharacters = ({ characters, seat }: View): CharacterView[] =>
  characters.filter((character) => character.seat === seat && !character.retired);

export const owes = ({ prompt }: CharacterView): boolean => prompt?.by === 'player';

/** Points the player at what needs them: the right character, a buzz, the tab's title, the screen reader, the focus. */
export class Attention {
  /** The character on show. */
  character = '';
  /** A prompt has only just left the screen. */
  settling = false;
  private known: CharacterView[] | null = null;

  constructor(
    private readonly page: LitElement,
    private readonly on: { characterGained(): void; rollOwed(): void },
  ) {}

  turnTo(character: string): void {
    this.character = character;
    this.page.requestUpdate();
    void this.focusPrompt();
  }

  follow(view: View, update?: Update): void {
    const own = ownCharacters(view);
    const known = this.known ?? own.map((character) => ({ ...character, prompt: null }));
    const was = (id: string): CharacterView | undefined => known.find((character) => character.id === id);
    this.known = own;
    const gained = own.find(({ id }) => !was(id));
    const newlyOwing = own.filter(
      (character) => owes(character) && character.prompt?.id !== was(character.id)?.prompt?.id,
    );
    const shown = own.find(({ id }) => id === this.character);
    const finished = shown && !shown.prompt && was(shown.id)?.prompt;

    // One who has just finished stays on show, so that their result is read.
    const next = shown && owes(shown) ? shown : (newlyOwing[0] ?? gained ?? shown ?? own[0]);
    this.character = next?.id ?? '';
    if (gained) this.on.characterGained();
    if (newlyOwing.length) this.on.rollOwed();
    document.title = t(own.some(owes) ? 'player.title.owing' : 'player.title.idle', { table: view.name });
    if (update) this.tell(update, own);
    for (const { name, prompt } of newlyOwing)
      if (prompt) announce(t('player.spoken.prompt', { name, title: prompt.title, label: prompt.label }));
    if (newlyOwing.some(({ id }) => !was(id)?.prompt)) buzz('owed');
    if (finished) void this.showResult();
    else if (newlyOwing.length) void this.focusPrompt();
  }

  private tell(update: Update, own: CharacterView[]): void {
    const lines = update.lines.filter((line) => own.some(({ id }) => id === line.character));
    if (lines.length) announce(say(sentences(...lines.slice(-MOST_LINES_SPOKEN).map(spoken).map(userText))));
    if (!isWhisper(update)) return;
    announce(t('player.spoken.whisper'));
    buzz('whisper');
    void this.bringIntoView('brink-whispers');
  }

  private async showResult(): Promise<void> {
    this.settling = true;
    setTimeout(() => {
      this.settling = false;
      this.page.requestUpdate();
    }, DOUBLE_TAP_MS);
    await this.bringIntoView('brink-mind-card');
    (await this.bringIntoView('.latest, .calm'))?.focus({ preventScroll: true });
  }

  private async bringIntoView(selector: string): Promise<HTMLElement | null> {
    const element = await this.rendered(selector);
    // By the next frame whatever is inside it has its height.
    requestAnimationFrame(() => element?.scrollIntoView({ block: 'nearest' }));
    return element;
  }

  private async focusPrompt(): Promise<void> {
    const dock = await this.rendered('.dock');
    if (!dock?.matches(':focus-within')) dock?.focus({ preventScroll: true });
  }

  private async rendered(selector: string): Promise<HTMLElement | null> {
    await this.page.updateComplete;
    return this.page.renderRoot.querySelector(selector);
  }
}
