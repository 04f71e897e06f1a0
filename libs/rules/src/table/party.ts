import type { Character, TableState } from '@brink/events';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';

export const characterIn = ({ characters }: TableState, id: string): Character | undefined =>
  characters.find((character) => character.id === id);

export const noSuchCharacter = (field: string, id: string): Refusal =>
  new Refusal('not_found', m('refusal.no-character', { field, id }));
