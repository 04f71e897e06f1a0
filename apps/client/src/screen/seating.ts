import type { CharacterView } from '@brink/events';

/** Up to `cards` at the table, everyone has one. Of more, `inACrowd` keep theirs and the rest get a tile each. */
export const WALL = { cards: 12, inACrowd: 9 };
/** An overlay has one row, along the foot of the picture. */
export const STRIP = { cards: 5, inACrowd: 0 };
export const MOST_TILES = 24;

/** The least room that a card needs, in its own ems. */
const CARD = { width: 18.5, height: 10.6 };

export interface Seating {
  cards: CharacterView[];
  tiles: CharacterView[];
  /** How many there was no room for. */
  unseen: number;
}

/** Who gets a card. In a crowd, players' characters come first; for a tile, whoever owes a roll, then the most frayed. */
export function seat(party: CharacterView[], places = WALL, mostTiles = MOST_TILES): Seating {
  if (party.length <= places.cards) return { cards: party, tiles: [], unseen: 0 };
  const standing = ({ seat, card }: CharacterView): number => (card.minor ? 2 : seat ? 0 : 1);
  const leading = party.filter(({ card }) => !card.minor).length;
  const first = party.toSorted((one, other) => standing(one) - standing(other));
  const carded = new Set(first.slice(0, Math.min(leading || places.inACrowd, places.inACrowd)));
  const rest = party.filter((character) => !carded.has(character));
  const pressing = rest.toSorted(
    (one, other) => Number(!one.prompt) - Number(!other.prompt) || other.card.fray - one.card.fray,
  );
  const tiled = new Set(pressing.slice(0, mostTiles));
  return {
    cards: party.filter((character) => carded.has(character)),
    tiles: rest.filter((character) => tiled.has(character)),
    unseen: rest.length - tiled.size,
  };
}

export interface Grid {
  columns: number;
  rows: number;
  /** The size of the cards' text, in pixels. */
  text: number;
}

/** Rows differ by one card at most, and the short ones go outermost. These are the cards that begin a short row. */
export function shortRowStarts(count: number, { columns, rows }: Grid): number[] {
  return Array.from({ length: columns * rows - count }, (_, short) => {
    const outside = Math.floor(short / 2) * (columns - 1);
    return short % 2 ? outside : count - outside - (columns - 1);
  });
}

/** The grid in which `count` cards have the largest text. */
export function arrange(count: number, width: number, height: number): Grid {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(1, Math.ceil(count / rows));
    return { columns, rows, text: Math.min(width / columns / CARD.width, height / rows / CARD.height) };
  });
  return grids.reduce((best, grid) => (grid.text > best.text ? grid : best));
}
