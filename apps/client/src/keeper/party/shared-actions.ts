import type { CharacterView, Offer } from '@brink/events';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';

interface LeftOut {
  character: CharacterView;
  why: string;
}

/** An action that one form can fill in for several characters. */
export interface SharedAction {
  offer: Offer;
  able: CharacterView[];
  leftOut: LeftOut[];
}

/** Leaves out an action that names another character, or whose form differs from one character to the next. */
export function sharedActions(party: CharacterView[], offers: Map<string, Offer[]>): SharedAction[] {
  const ids = new Set([...offers.values()].flat().map(({ id }) => id));
  return [...ids].flatMap((action) => {
    const standing = party.map((character) => ({
      character,
      offer: offers.get(character.id)?.find(({ id }) => id === action),
    }));
    const open = standing.filter(({ offer }) => offer && !offer.barred);
    const offer = open[0]?.offer;
    const forms = new Set(open.map(({ offer }) => JSON.stringify(offer?.fields)));
    if (!offer || forms.size > 1 || offer.fields.some(({ kind }) => kind === 'character')) return [];
    const leftOut = standing.flatMap(({ character, offer }) => {
      const why = offer ? offer.barred : t('keeper.for-all.not-offered');
      return why ? { character, why } : [];
    });
    return { offer, able: open.map(({ character }) => character), leftOut };
  });
}

/** Each reason once, naming those that it holds for. */
export function byReason(leftOut: LeftOut[]): { names: string; reason: string }[] {
  return [...new Set(leftOut.map(({ why }) => why))].map((reason) => ({
    names: namesOf(leftOut.filter(({ why }) => why === reason).map(({ character }) => character)),
    reason,
  }));
}
