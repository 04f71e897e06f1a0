import type { Entry, TableState, Told } from '@brink/events';
import { amendmentIn } from '../table/evolve.ts';
import type { LogReader } from './log-reader.ts';
import { RetellingReader } from './retelling-reader.ts';
import { KEEPER, tellingOf } from './telling.ts';
import { shiftAt, undoIndexOf } from './undo-index.ts';

/** Gathers what hidden actions have come to, so that a reveal can tell one to the table. */
export class HiddenLines {
  private readonly byAction = new Map<number, { seq: number; event: Told }[]>();

  /** `told` is what stands of the entry, in true game time. */
  add(entry: Entry, told: Told[]): void {
    const strike = amendmentIn(entry)?.strike;
    // A correction of format 1 holds a copy of all that its roll led to, in place of what was first told.
    if (strike?.kind === 'roll' && told.some(({ copy }) => copy)) {
      const { action, character } = strike.roll;
      const earlier = this.byAction.get(action) ?? [];
      this.byAction.set(
        action,
        earlier.filter(({ seq, event }) => seq < strike.seq || event.character !== character),
      );
    }
    for (const event of told) {
      if (event.audience === 'table' && !event.copy) continue;
      if (!this.byAction.has(event.action)) this.byAction.set(event.action, []);
      this.byAction
        .get(event.action)
        ?.push({ seq: entry.seq, event: strike ? { ...event, copy: false } : event });
    }
  }

  /** Reads one action's lines from the log, up to the entry `last`. */
  async read(action: number, last: number, { amendments }: TableState, log: LogReader): Promise<this> {
    const index = undoIndexOf(amendments);
    for await (const page of new RetellingReader(amendments, log).between(action, last))
      for (const { entry, retellings } of page) {
        const told = tellingOf(entry, retellings, index, KEEPER).told.filter(
          (event) => event.action === action,
        );
        this.add(entry, shifted(told, shiftAt(index, entry.seq)));
      }
    return this;
  }

  of(action: number): Told[] {
    return (this.byAction.get(action) ?? []).map(({ event }) => event);
  }
}

export const shifted = (told: Told[], by: number): Told[] =>
  by ? told.map((event) => ({ ...event, at: event.at + by })) : told;

/** What a reveal tells of these lines of one action. What was for one pair of eyes even so stays that way. */
export function copiesOf(lines: Told[], targets: string[]): Told[] {
  const revealed = new Set(lines.flatMap(({ copy, character }) => (copy ? character : [])));
  return lines
    .filter((event) => !event.copy && event.audience !== 'table' && targets.includes(event.character))
    .filter((event) => !(event.type === 'noted' && event.confidential))
    .map(({ title: _title, ...event }) => ({
      ...event,
      audience: 'table',
      copy: true,
      knownTo: revealed.has(event.character) ? 'table' : event.audience,
    }));
}
