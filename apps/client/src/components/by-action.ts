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

/** Its lines are copies of earlier ones. */
export const retells = ({ amends, type }: LogEntry): boolean => Boolean(amends) || type === 'secret.reveal';

/** In the order of the action's targets, so that nobody's lines move as the others roll. */
function byCharacter({ characters, lines }: LogEntry): Line[] {
  const order = new Set([...characters, ...lines.map(({ character }) => character)]);
  const place = new Map([...order].map((id, index) => [id, index]));
  return lines.toSorted((one, other) => place.get(one.character)! - place.get(other.character)!);
}

/** Groups entries by action, both oldest first. A roll goes to the action that asked for it, whoever made it. */
export function byAction(entries: LogEntry[]): Action[] {
  const actions = new Map<number, Action>();
  for (const entry of entries) {
    const { seq, action, characters } = entry;
    const own: Action = actions.get(action) ?? {
      told: { ...entry, seq: action, lines: [] },
      last: seq,
      heldBy: new Map(),
      lent: new Map(),
    };
    actions.set(action, own);
    own.last = seq;
    // Where the command is on an earlier page, its answers say whom it was for.
    if (own.told.type.startsWith('prompt.'))
      own.told.characters = [...new Set([...own.told.characters, ...characters])];
    // Only the Keeper's lines name their action. For a player, the rolls made for them bear its title.
    const namesake =
      entry.type === 'prompt.auto' && !entry.lines.some((line) => 'roll' in line)
        ? [...actions.values()].findLast(({ told }) => told.title === entry.title && told.type !== entry.type)
        : undefined;
    const homes = new Map<string, Action>();
    for (const line of entry.lines) {
      if (line.kind !== 'note' && line.roll && !retells(entry))
        homes.set(line.character, actions.get(line.roll.action) ?? own);
      const home =
        homes.get(line.character) ?? (namesake?.told.characters.includes(line.character) ? namesake : own);
      const marked = entry.undone ? { ...line, undone: true } : line;
      home.told.lines.push(marked);
      home.heldBy.set(marked, seq);
      home.last = seq;
      if (home !== own) own.lent.set(marked, home);
    }
  }
  for (const { told } of actions.values()) {
    told.lines = byCharacter(told);
    // Where the command itself is on an earlier page, one answer that was rewound over does not undo the rest.
    if (told.type.startsWith('prompt.') && told.lines.some(({ undone }) => !undone)) told.undone = false;
  }
  return [...actions.values()];
}
