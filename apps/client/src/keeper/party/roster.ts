import type { CharacterView, Prompt } from '@brink/events';

export const idsOf = (characters: CharacterView[]): string[] => characters.map(({ id }) => id);

export const active = (characters: CharacterView[]): CharacterView[] =>
  characters.filter(({ retired }) => !retired);

export const inOrderShown = (characters: CharacterView[]): CharacterView[] =>
  active(characters).sort((one, other) => Number(one.card.minor) - Number(other.card.minor));

/** Those who can face a horror. */
export const inPlay = (characters: CharacterView[]): CharacterView[] =>
  inOrderShown(characters).filter(({ card }) => !card.out);

export const everyone = (characters: CharacterView[]): CharacterView[] =>
  inPlay(characters).filter(({ away }) => !away);

export const owing = (characters: CharacterView[]): CharacterView[] =>
  characters.filter(({ prompt }) => prompt);

/** A choice that no player can make. */
export const isKeepersChoice = (prompt: Prompt | null): prompt is Prompt =>
  prompt?.by === 'keeper' && Boolean(prompt.options?.length || prompt.freeText);

/** Names for `amount` more of a kind, numbered on from those at the table: "Cultist 4", "Cultist 5". */
export function numberedNames(kind: string, amount: number, taken: string[]): string[] {
  const numbers = taken
    .filter((name) => name.startsWith(`${kind} `))
    .map((name) => Number(name.slice(kind.length)));
  const last = Math.max(0, ...numbers.filter(Number.isSafeInteger));
  return Array.from({ length: amount }, (_, index) => `${kind} ${last + index + 1}`);
}

export const playedBy = (characters: CharacterView[], seat: string): CharacterView[] =>
  active(characters).filter((character) => character.seat === seat);
