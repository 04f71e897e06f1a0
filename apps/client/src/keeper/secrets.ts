import type { CharacterView, Draft, Offer, Visibility } from '@brink/events';
import { t } from './text.ts';
import { namesOf } from './wording.ts';

/** Whether a roll of this visibility reaches someone who still sees an older mind. */
export function wouldExpose(character: CharacterView, visibility: Visibility = 'table'): boolean {
  if (visibility === 'keeper') return false;
  const fromOwner = Boolean(character.seat && character.seenByOwner);
  return fromOwner || (visibility === 'table' && Boolean(character.seenByTable));
}

/** Whether the roll that the character owes now would do so. */
export const promptExposes = (character: CharacterView): boolean =>
  Boolean(character.prompt?.dice?.length) && wouldExpose(character, character.prompt?.visibility);

function exposes(draft: Draft, character: CharacterView, offer?: Offer): boolean {
  const { id, prompt } = character;
  switch (draft.type) {
    case 'horror.call':
      return draft.targets.includes(id) && wouldExpose(character, draft.visibility);
    case 'character.act':
    case 'party.act':
      return (
        ('targets' in draft ? draft.targets.includes(id) : draft.character === id) &&
        !offer?.noRoll &&
        // Left to itself, an action is as hidden as the mind.
        draft.visibility !== undefined &&
        wouldExpose(character, draft.visibility)
      );
    case 'prompt.answer':
      return (
        draft.character === id && draft.prompt === prompt?.id && !draft.choice && promptExposes(character)
      );
    case 'prompt.cancel':
      return (
        draft.character === id &&
        draft.prompt === prompt?.id &&
        prompt.cancelling === 'rolls' &&
        promptExposes(character)
      );
    case 'prompt.auto':
      return draft.targets.includes(id) && prompt !== null && wouldExpose(character, prompt.visibility);
    case 'clock.advance':
    case 'party.downtime':
    case 'scene.end':
    case 'day.end':
    case 'session.start':
      return draft.auto === true && promptExposes(character);
    default:
      return false;
  }
}

/** The characters whose hidden numbers this command could give away. An action without its offer is taken to roll. */
export const exposedBy = (draft: Draft, characters: CharacterView[], offer?: Offer): CharacterView[] =>
  characters.filter((character) => wouldExpose(character) && exposes(draft, character, offer));

export const exposureWarning = (characters: CharacterView[]): string =>
  t('keeper.secrets.warning', { count: characters.length, names: namesOf(characters) });
