import type { Line, LogEntry } from '@brink/events';

/** A command with the answers that followed from it, told as one entry: each character's lines together. */
export interface Action {
  /** Its `seq` is the command's. */
  told: LogEntry;
  /** The last entry that is part of it. */
  last: number;
  /** The entry that holds each line, which an undo of one roll must name. */
  heldBy: Map<Line, number>;
  /** The lines that it played for earlier actions, each with the action that tells it. */
  lent: Map<Line, Action>;
}

/** Its lines are copies of earlier ones, or say what an amendment changed. */
export const retells = ({ amends, type }: LogEntry): boolean => Boolean(amends) || type === 'secret.reveal';

/** In the order of the action's targets, so that nobody's lines move as the others roll. */
function byCharacter({ characters, lines }: LogEntry): Line[] {
  const order = new Set([...characters, ...lines.map(({ character }) => character)]);
  const place = new Map([...order].map((id, index) => [id, index]));
  return lines.toSorted((one, other) => place.get(one.character)! - place.get(other.character)!);
}

/** Stands in for an action whose command is not among the entries, from one that holds a line of it. */
function standIn({ actions, by, time, clock }: LogEntry, line: Line): LogEntry | undefined {
  const { action, visibility = 'table' } = line;
  const title = actions?.find((each) => each.action === action)?.title;
  if (title === undefined) return undefined;
  const type = 'prompt.answer';
  return { seq: action, action, type, by, time, clock, title, visibility, characters: [], lines: [] };
}

/** Groups entries by action, both oldest first. A line goes to the action that it names, whichever entry holds it. */
export function byAction(entries: LogEntry[]): Action[] {
  const actions = new Map<number, Action>();
  const begin = (entry: LogEntry): Action => {
    const told = { ...entry, seq: entry.action, lines: [] };
    const action: Action = { told, last: entry.seq, heldBy: new Map(), lent: new Map() };
    actions.set(entry.action, action);
    return action;
  };
  const homeOf = (line: Line, entry: LogEntry): Action | undefined => {
    if (retells(entry)) return undefined;
    if (actions.has(line.action)) return actions.get(line.action);
    const told = standIn(entry, line);
    return told && begin(told);
  };

  for (const entry of entries) {
    const own = actions.get(entry.action) ?? begin(entry);
    own.last = entry.seq;
    // Where the command is on an earlier page, its answers say whom it was for.
    if (own.told.type.startsWith('prompt.'))
      own.told.characters = [...new Set([...own.told.characters, ...entry.characters])];
    for (const line of entry.lines) {
      const home = homeOf(line, entry) ?? own;
      const marked = entry.undone && !line.undone && !line.amended ? { ...line, undone: true } : line;
      home.told.lines.push(marked);
      home.heldBy.set(marked, entry.seq);
      home.last = entry.seq;
      if (home !== own) own.lent.set(marked, home);
      if (home.told.type.startsWith('prompt.') && !home.told.characters.includes(line.character))
        home.told.characters.push(line.character);
    }
  }
  for (const { told } of actions.values()) {
    told.lines = byCharacter(told);
    // Where the command itself is on an earlier page, one answer that was rewound over does not undo the rest.
    if (told.type.startsWith('prompt.') && told.lines.some(({ undone }) => !undone)) told.undone = false;
  }
  return [...actions.values()];
}
