import type { Character, Modifier, Settings, Viewer, Visibility } from '@brink/events';

/** How one viewer sees one character. */
export interface Lens {
  /** The narrowest visibility that still reaches them. */
  level: Visibility;
  numbers: boolean;
  /** They are shown every character's numbers, and not just this one's. */
  allNumbers: boolean;
  disorders: boolean;
}

export const clearLens = (level: Visibility): Lens => ({
  level,
  numbers: true,
  allNumbers: true,
  disorders: true,
});

export function lensOf(
  viewer: Viewer,
  character: Pick<Character, 'seat'> | undefined,
  settings: Settings,
): Lens {
  if (viewer.role === 'keeper') return clearLens('keeper');
  const own = viewer.role === 'player' && character?.seat === viewer.seat;
  return {
    level: own ? 'private' : 'table',
    numbers: settings.numbers === 'shown' || (own && settings.numbers === 'own'),
    allNumbers: settings.numbers === 'shown',
    disorders: viewer.role !== 'screen' || settings.disordersOnScreen,
  };
}

/** Whether a roll's working may be shown: it can hold the numbers of someone besides the one who rolls. */
export const showsWorking = (lens: Lens, modifiers: readonly Modifier[] = []): boolean =>
  lens.allNumbers || (lens.numbers && !modifiers.some(({ ofAnother }) => ofAnother));

/** Stands in for a label that names a disorder. */
export const UNNAMED = 'A private struggle';

/** Whether a text gives a number away. Digits in the character's own name do not. */
export const hasNumber = (text: string, name: string): boolean => /\d/.test(text.replaceAll(name, ''));
