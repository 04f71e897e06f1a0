import type { Draft } from '@brink/events';
import { CHARACTERS, characterFor, FULL_SAN, LOW_SAN } from '../servers/sanity-check.ts';

/** Losing a fifth of SAN in a day means indefinite insanity, and an insane character may not roll. */
const SAFE_DAILY_LOSS = LOW_SAN / 5 - 1;

/** What a Keeper must do to keep a party sane through endless checks. A check counts as lost until it is known to have passed. */
export class Upkeep {
  private readonly minds = new Map(CHARACTERS.map((id) => [id, { atDawn: FULL_SAN, lost: 0 }]));
  private firstToday = 0;

  /** The commands to send ahead of this check, counting from 0. */
  before(check: number): Draft[] {
    const mind = this.minds.get(characterFor(check))!;
    const commands = mind.lost === SAFE_DAILY_LOSS ? this.endDay(check) : [];
    mind.lost++;
    return commands;
  }

  passed(check: number): void {
    if (check >= this.firstToday) this.minds.get(characterFor(check))!.lost--;
  }

  private endDay(check: number): Draft[] {
    const commands: Draft[] = [];
    this.firstToday = check;
    for (const [character, mind] of this.minds) {
      mind.atDawn -= mind.lost;
      mind.lost = 0;
      if (mind.atDawn >= LOW_SAN) continue;
      mind.atDawn = FULL_SAN;
      commands.push({ type: 'mind.set', character, mind: { san: FULL_SAN } });
    }
    return [...commands, { type: 'day.end', auto: true }];
  }
}
