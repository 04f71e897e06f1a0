import type {
  Card,
  Character,
  CharacterView,
  Settings,
  TableState,
  TableView,
  Values,
  View,
  Viewer,
} from '@brink/events';
import { isCorrection, undoIndexOf } from '../history/undo-index.ts';
import { identityOf, rollKey } from '../table/chains.ts';
import { isWithin } from '../table/secrets/audience.ts';
import { cardFor, mindFor } from '../table/secrets/card.ts';
import { clearLens, type Lens, lensOf, type Reader } from '../table/secrets/lens.ts';
import { surroundingsFor } from '../table/secrets/surroundings.ts';
import { asSeen, hidesAnything } from '../table/secrets/veil.ts';
import type { Surroundings } from '../table/turn.ts';
import { dayOf } from '../words/calendar.ts';
import { LANGUAGES } from '../words/language.ts';
import { promptFor } from './prompt.ts';

const KEEPER: Viewer = { role: 'keeper' };

function sheetFor({ system }: Surroundings, sheet: Values, lens: Lens): Values {
  if (lens.level === 'keeper') return sheet;
  const listed: Values = {};
  if (lens.numbers) for (const { key } of system.sheet.fields) if (key in sheet) listed[key] = sheet[key];
  return listed;
}

function drawCharacter(state: TableState, character: Character, viewer: Reader, lens: Lens): CharacterView {
  const truth = surroundingsFor(state, KEEPER);
  const subject = asSeen(character, lens.level);
  const [front, ...behind] = character.queue;
  const prompt =
    front && character.prompt && isWithin(lens.level, front.visibility)
      ? promptFor(truth, surroundingsFor(state, viewer), character, front, character.prompt.id, lens)
      : null;
  const view: CharacterView = {
    id: character.id,
    name: character.name,
    seat: character.seat,
    away: character.away,
    retired: character.retired,
    sheet: sheetFor(truth, character.sheet, lens),
    mind: mindFor(truth, subject.mind, lens),
    card: cardFor(truth, subject, lens),
    course: lens.numbers ? subject.course : [],
    prompt,
    queued: prompt ? behind.filter(({ visibility }) => isWithin(lens.level, visibility)).length : 0,
  };
  if (lens.level !== 'keeper') return view;
  const cardSeenAt = (level: 'table' | 'private'): Card | null =>
    hidesAnything(truth, character, level)
      ? cardFor(truth, asSeen(character, level), clearLens(level, lens.language))
      : null;
  view.notes = character.notes;
  view.asides = character.asides.flatMap(
    (aside) =>
      promptFor(truth, truth, character, aside, rollKey(identityOf(character.id, aside)), lens) ?? [],
  );
  view.seenByTable = cardSeenAt('table');
  view.seenByOwner = cardSeenAt('private');
  return view;
}

/** Whether the character's prompt shows something of another's mind, and so can change when they do not. */
export const dependsOnOthers = ({ queue }: Character): boolean => !!queue[0]?.with;

interface Drawn {
  houseRules: Values;
  settings: Settings;
  byLens: (CharacterView | undefined)[];
}

// Characters are immutable, so the view drawn after one entry is the view before the next.
const drawn = new WeakMap<Character, Drawn>();
const LEVELS = { keeper: 0, private: 1, table: 2 };

export function characterFor(
  state: TableState,
  character: Character,
  viewer: Reader,
  settings: Settings,
): CharacterView {
  const lens = lensOf(viewer, character, settings);
  if (dependsOnOthers(character)) return drawCharacter(state, character, viewer, lens);
  let known = drawn.get(character);
  if (known?.houseRules !== state.houseRules || known.settings !== state.settings) {
    drawn.set(character, (known = { houseRules: state.houseRules, settings: state.settings, byLens: [] }));
  }
  const slot =
    LEVELS[lens.level] +
    (lens.numbers ? 0 : 3) +
    (lens.disorders ? 0 : 6) +
    12 * LANGUAGES.indexOf(lens.language);
  return (known.byLens[slot] ??= drawCharacter(state, character, viewer, lens));
}

export function tableFor(state: TableState, viewer: Reader): TableView {
  const day = dayOf(state);
  const { name, system, start, clock, scene, session, archived, houseRules, settings, seats } = state;
  const table = { name, system, start, clock, scene, day, session, archived, houseRules, settings, seats };
  if (viewer.role !== 'keeper') return table;
  const { redo } = undoIndexOf(state.amendments);
  const redoLifts = redo && (isCorrection(redo) ? 'correction' : redo.kind === 'rewind' ? 'rewind' : 'undo');
  return { notes: state.notes, prepared: state.prepared, redo: redo && redo.seq, redoLifts, ...table };
}

/** The table as one viewer may see it. `present` is the table now: numbers hidden today are hidden in the past too. */
export function viewFor(state: TableState, viewer: Reader, present: TableState = state): View {
  return {
    seq: state.seq,
    role: viewer.role,
    seat: viewer.role === 'player' ? viewer.seat : null,
    ...tableFor(state, viewer),
    characters: state.characters.map((character) => characterFor(state, character, viewer, present.settings)),
  };
}
