import type { Character, TableState } from '@brink/events';

export const characterIn = ({ characters }: TableState, id: string): Character | undefined =>
  characters.find((character) => character.id === id);
