import type { Audience, Character, Viewer, Visibility } from '@brink/events';

const BREADTH: Record<Visibility, number> = { keeper: 0, private: 1, table: 2 };

export const narrower = (one: Visibility, other: Visibility): Visibility =>
  BREADTH[one] < BREADTH[other] ? one : other;

export const isWithin = (level: Visibility, visibility: Visibility): boolean =>
  BREADTH[level] <= BREADTH[visibility];

export function audienceOf({ seat }: Pick<Character, 'seat'>, visibility: Visibility): Audience {
  if (visibility !== 'private') return visibility;
  return seat === null ? 'keeper' : `seat:${seat}`;
}

export const visibilityOf = (audience: Audience): Visibility =>
  audience === 'table' || audience === 'keeper' ? audience : 'private';

export function reaches(audience: Audience, viewer: Viewer): boolean {
  return (
    audience === 'table' ||
    viewer.role === 'keeper' ||
    (viewer.role === 'player' && audience === `seat:${viewer.seat}`)
  );
}
