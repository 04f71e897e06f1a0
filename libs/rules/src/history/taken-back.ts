import type { Entry, Rolled, Strike } from '@brink/events';
import { takenBackKey } from '../table/narrate.ts';

const MOST_TAKEN_BACK = 50;

function takesBack(strike: Strike, seq: number, roll: Rolled): boolean {
  switch (strike.kind) {
    case 'after':
      return seq > strike.seq;
    case 'entry':
      return seq === strike.seq || roll.action === strike.seq;
    case 'target':
      return roll.action === strike.seq && roll.character === strike.character;
    case 'roll':
      return (
        !strike.faces &&
        seq >= strike.seq &&
        roll.action === strike.roll.action &&
        roll.character === strike.roll.character
      );
  }
}

/** Adds the entry's rolls that a strike takes back, by character, so that making them again can be marked. */
export function noteTakenBack(
  takenBack: Map<string, string[]>,
  strike: Strike,
  { seq, told, headlines }: Entry,
): void {
  for (const event of told) {
    if (event.type !== 'rolled' || event.copy || !takesBack(strike, seq, event)) continue;
    const title =
      event.title ??
      headlines.find(({ characters }) => !characters.length || characters.includes(event.character))?.title;
    const earlier = takenBack.get(event.character) ?? [];
    if (title && earlier.length < MOST_TAKEN_BACK)
      takenBack.set(event.character, [...earlier, takenBackKey(event.audience, event.step, title)]);
  }
}
