import type { System } from '../api/system.ts';
import { Refusal } from '../words/refusal.ts';

const systems = new Map<string, System>();

/** The engine imports no rule system: they are handed to it from above. */
export function registerSystems(all: readonly System[]): void {
  for (const system of all) systems.set(system.id, system);
}

export function findSystem(id: string): System {
  const system = systems.get(id);
  if (system) return system;
  throw new Refusal('invalid', `system: "${id}" is not one of ${[...systems.keys()].join(', ')}`);
}
