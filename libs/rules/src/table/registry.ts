import type { System } from '../api/system.ts';
import { Refusal } from '../words/refusal.ts';
import { m } from './messages.ts';

const systems = new Map<string, System>();

/** The engine imports no rule system: they are handed to it from above. */
export function registerSystems(all: readonly System[]): void {
  for (const system of all) systems.set(system.id, system);
}

export function findSystem(id: string): System {
  const system = systems.get(id);
  if (system) return system;
  throw new Refusal('invalid', m('refusal.system', { id, known: [...systems.keys()].join(', ') }));
}

export const everySystem = (): System[] => [...systems.values()];
