import type { Character, TableState, Viewer } from '@brink/events';
import { characterIn } from '../party.ts';
import { findSystem } from '../registry.ts';
import { StepTurn, type Surroundings } from '../turn.ts';
import { lensOf } from './lens.ts';
import { asSeen } from './veil.ts';

const seenBy = (state: TableState, viewer: Viewer, character: Character): Character =>
  asSeen(character, lensOf(viewer, character, state.settings).level);

/** The table with every mind as this viewer last saw it. */
export function surroundingsFor(state: TableState, viewer: Viewer): Surroundings {
  return {
    system: findSystem(state.system),
    fields: state,
    find(id) {
      const character = characterIn(state, id);
      return character && seenBy(state, viewer, character);
    },
  };
}

export function situationFor(state: TableState, viewer: Viewer, character: Character): StepTurn {
  return new StepTurn(surroundingsFor(state, viewer), seenBy(state, viewer, character), state.clock);
}
