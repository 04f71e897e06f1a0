import type { AnyCommand, CharacterRetelling, Entry, Headline, Retelling, Told, Viewer } from '@brink/events';
import { isSameRoll } from '../table/chains.ts';
import { isWithin, reaches, visibilityOf } from '../table/secrets/audience.ts';
import { isOut, type UndoIndex } from './undo-index.ts';

/** What an entry says, once the amendments that a viewer has been told of are laid over it. It is not yet redacted. */
export interface Telling {
  headlines: Headline[];
  told: Told[];
  /** The characters of whom an amendment has told it anew. */
  retold: ReadonlyMap<string, CharacterRetelling>;
}

export const KEEPER = { role: 'keeper' } as const;
const NOBODY: Telling['retold'] = new Map();

/** An amendment of format 1 retold nothing: it struck the roll, and what its entry said of that character's action. */
function isStruckInFormat1(index: UndoIndex, seq: number, event: Told): boolean {
  if (event.copy) return index.superseded.has(seq);
  return !!index.rolls
    .get(seq)
    ?.some(
      ({ format, strike: { roll } }) =>
        format === 1 &&
        (event.type === 'noted'
          ? roll.character === event.character && roll.action === event.action
          : isSameRoll(roll, event)),
    );
}

/** That an action dropped out can be the work of a hidden undo, so others know it only from a retelling. */
export const isDropped = (index: UndoIndex, action: number, { role }: Viewer): boolean =>
  role === 'keeper' && index.dropped.has(action);

function isTakenOut(index: UndoIndex, event: Told, viewer: Viewer): boolean {
  if (isDropped(index, event.action, viewer) && !event.copy) return true;
  const by = index.entries.get(event.action) ?? index.targets.get(event.action)?.get(event.character);
  // A reveal reached more people than hear of the undo, so a retelling says who loses it.
  return !!by && (!event.copy || by.format === 1);
}

/** `retellings` are this entry's, oldest first. */
export function tellingOf(
  entry: Entry,
  retellings: readonly Retelling[],
  index: UndoIndex,
  viewer: Viewer,
): Telling {
  if (isOut(index, entry)) return { headlines: [], told: [], retold: NOBODY };
  if (
    !retellings.length &&
    !entry.told.some(
      (event) => isStruckInFormat1(index, entry.seq, event) || isTakenOut(index, event, viewer),
    )
  )
    return { headlines: entry.headlines, told: entry.told, retold: NOBODY };
  let { headlines } = entry;
  let retold = NOBODY;
  for (const retelling of retellings) {
    if (!reaches(retelling.audience, viewer)) continue;
    if ('headlines' in retelling) headlines = retelling.headlines;
    else
      retold = (retold === NOBODY ? new Map() : (retold as Map<string, CharacterRetelling>)).set(
        retelling.character,
        retelling,
      );
  }
  const told = entry.told.filter(
    (event) => !retold.has(event.character) && !isStruckInFormat1(index, entry.seq, event),
  );
  for (const retelling of retold.values()) told.push(...retelling.told);
  return { headlines, told: told.filter((event) => !isTakenOut(index, event, viewer)), retold };
}

/** The headline that reaches the most people, or the first of those that reach as many. */
export function widest(headlines: Headline[]): Headline | undefined {
  return headlines.reduce<Headline | undefined>(
    (best, each) =>
      best && isWithin(visibilityOf(each.audience), visibilityOf(best.audience)) ? best : each,
    undefined,
  );
}

/** Once undone, its audience can no longer read it. */
export const isDisclosure = ({ type }: AnyCommand): boolean =>
  type === 'whisper.send' || type === 'secret.reveal';
