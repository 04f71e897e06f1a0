import type { Character, Message, ModifierRule, Settings, Viewer, Visibility } from '@brink/events';
import { ENGLISH, type Language } from '../../words/language.ts';
import { type Clearance, redact } from '../../words/redact.ts';
import { word } from '../../words/word.ts';
import { m } from '../messages.ts';

/** A viewer, and their language if it is not English. */
export type Reader = Viewer & { language?: Language };

/** How one reader sees one character. */
export interface Lens extends Clearance {
  /** The narrowest visibility that still reaches them. */
  level: Visibility;
  language: Language;
}

export const clearLens = (level: Visibility, language: Language = ENGLISH): Lens => ({
  level,
  language,
  numbers: true,
  allNumbers: true,
  disorders: true,
});

export function lensOf(
  reader: Reader,
  character: Pick<Character, 'seat'> | undefined,
  settings: Settings,
): Lens {
  if (reader.role === 'keeper') return clearLens('keeper', reader.language);
  const own = reader.role === 'player' && character?.seat === reader.seat;
  return {
    level: own ? 'private' : 'table',
    language: reader.language ?? ENGLISH,
    numbers: settings.numbers === 'shown' || (own && settings.numbers === 'own'),
    allNumbers: settings.numbers === 'shown',
    disorders: reader.role !== 'screen' || settings.disordersOnScreen,
  };
}

/** As much of a message as may be seen. Null if none of it may. */
export const seenThrough = (lens: Lens, message: Message): Message | null =>
  lens.level === 'keeper' ? message : redact(message, lens);

/** The words for a message about `who`. Null if it may not be seen. */
export function wordFor(lens: Lens, message: Message | undefined, who: string): string | null {
  const seen = message && seenThrough(lens, message);
  return seen ? word(seen, lens.language, who) : null;
}

/** As `wordFor`, where something must be shown. */
export const labelFor = (lens: Lens, message: Message, who: string, instead: Message = UNNAMED): string =>
  wordFor(lens, message, who) ?? word(instead, lens.language);

/** Whether a roll's working may be shown: it can hold the numbers of someone besides the one who rolls. */
export const showsWorking = (lens: Lens, modifiers: readonly ModifierRule[] = []): boolean =>
  lens.allNumbers || (lens.numbers && !modifiers.some(({ ofAnother }) => ofAnother));

/** Stands in for a label that names a disorder. */
export const UNNAMED = m('hidden.disorder');
