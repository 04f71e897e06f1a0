import type { Draft } from '@brink/events';
import type { System } from '../api/system.ts';

/** The Keeper's commands that seat a ready party, for players to claim. */
export function demoCommands(system: System): Draft[] {
  const characters = system.demoParty.map(({ name, sheet }, index) => ({
    character: `demo-${index + 1}`,
    name,
    sheet,
  }));
  return [{ type: 'party.add', characters }];
}
