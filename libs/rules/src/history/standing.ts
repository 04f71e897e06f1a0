import type { Amendment, Chose, Entry, Noted, Rolled, RollIdentity, Strike } from '@brink/events';
import { isSameRoll } from '../table/chains.ts';

type RollStrike = Extract<Strike, { kind: 'roll' }>;

/** What a table's undos, redos and rewinds come to, taken together. */
export interface Standing {
  /** Actions and amendments that are out. */
  entries: Set<number>;
  /** Spans that were rewound over: after `after`, before `before`. */
  rewound: { after: number; before: number }[];
  /** For an action, the characters taken out of it. */
  targets: Map<number, Set<string>>;
  /** For an entry, its rolls that were taken back or corrected, the latest word first. */
  rolls: Map<number, RollStrike[]>;
  /** Corrections of a roll that has since been corrected again, or taken back. */
  superseded: Set<number>;
  dropped: Set<number>;
  /** The undo or rewind that a redo would lift. */
  redo: number | null;
}

export const isRewound = ({ rewound }: Standing, seq: number): boolean =>
  rewound.some(({ after, before }) => seq > after && seq < before);

export const isOut = (standing: Standing, seq: number): boolean =>
  standing.entries.has(seq) || isRewound(standing, seq);

function weigh(amendments: readonly Amendment[]): Standing {
  const standing: Standing = {
    entries: new Set(),
    rewound: [],
    targets: new Map(),
    rolls: new Map(),
    superseded: new Set(),
    dropped: new Set(),
    redo: null,
  };
  let decidedFrom = Infinity;
  // Newest first, since an amendment counts unless a later one that counts has taken it out.
  for (const { seq, kind, strike, from, dropped } of amendments.toReversed()) {
    for (const action of dropped) if (action < decidedFrom) standing.dropped.add(action);
    decidedFrom = Math.min(decidedFrom, from);
    if (isOut(standing, seq)) continue;
    if (kind !== 'redo') standing.redo ??= seq;
    if (strike.kind === 'entry') standing.entries.add(strike.seq);
    else if (strike.kind === 'after') standing.rewound.push({ after: strike.seq, before: seq });
    else if (strike.kind === 'roll') {
      if (strikeOn(standing, strike.seq, strike.roll)) standing.superseded.add(seq);
      standing.rolls.set(strike.seq, [...(standing.rolls.get(strike.seq) ?? []), strike]);
    } else standing.targets.set(strike.seq, new Set(standing.targets.get(strike.seq)).add(strike.character));
  }
  return standing;
}

const weighed = new WeakMap<readonly Amendment[], Standing>();

export function standingOf(amendments: readonly Amendment[]): Standing {
  let standing = weighed.get(amendments);
  if (!standing) weighed.set(amendments, (standing = weigh(amendments)));
  return standing;
}

export function strikeOn({ rolls }: Standing, seq: number, made: RollIdentity): RollStrike | undefined {
  return rolls.get(seq)?.find(({ roll }) => isSameRoll(roll, made));
}

/** Whether an entry is undone, as far as it concerns these characters. */
export function isStruck(standing: Standing, { seq, action }: Entry, characters: string[]): boolean {
  const taken = standing.targets.get(action);
  return (
    isOut(standing, seq) ||
    standing.entries.has(action) ||
    (!!taken && characters.every((id) => taken.has(id)))
  );
}

export function isToldStruck(standing: Standing, seq: number, event: Rolled | Chose | Noted): boolean {
  if (standing.entries.has(event.action) || standing.targets.get(event.action)?.has(event.character))
    return true;
  if (event.retold && standing.superseded.has(seq)) return true;
  if (event.type !== 'noted') return !!strikeOn(standing, seq, event);
  return !!standing.rolls
    .get(seq)
    ?.some(({ roll }) => roll.character === event.character && roll.action === event.action);
}
