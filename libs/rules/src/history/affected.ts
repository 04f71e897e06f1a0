import type { Amendment, AnyCommand, Entry } from '@brink/events';
import { amendmentIn } from '../table/evolve.ts';
import { befallsEveryone, concerned } from './reach.ts';
import { isOut, type UndoIndex } from './undo-index.ts';

/**
 * The characters whom one amendment can reach. A replay also goes through the earlier amendments in its span, and
 * today's rules may make something else of those. That is no work of this one's, so the others stay as they are.
 */
export class Affected {
  private readonly ids = new Set<string>();
  private everyone = false;
  /** One character's steps have read or changed another's. */
  private links = false;

  /** `before` and `after` are the amendments in force without and with this one. */
  constructor(
    amendment: Amendment,
    private readonly before: UndoIndex,
    private readonly after: UndoIndex,
  ) {
    this.addStruck(amendment);
  }

  has(id: string): boolean {
    return this.everyone || this.ids.has(id) || (this.links && this.ids.size > 0);
  }

  /** `dropped` says whether the entry has dropped out in this replay. */
  take(entry: Entry, dropped: boolean): void {
    const amendment = amendmentIn(entry);
    const turned = isOut(this.before, entry) !== isOut(this.after, entry);
    if (amendment) return turned ? this.addStruck(amendment) : undefined;
    if (turned || dropped !== this.before.dropped.has(entry.seq)) {
      for (const id of concerned(entry)) this.ids.add(id);
      this.everyone ||= reachesEveryone(entry.command);
    }
    this.links ||= !!entry.linked;
  }

  private addStruck({ strike }: Amendment): void {
    if (strike.kind === 'target') this.ids.add(strike.character);
    if (strike.kind === 'roll') this.ids.add(strike.roll.character);
  }
}

const reachesEveryone = (command: AnyCommand): boolean =>
  befallsEveryone(command) ||
  (command.type === 'table.configure' &&
    Object.keys(command).some((key) => !['id', 'type', 'name', 'expect'].includes(key)));
