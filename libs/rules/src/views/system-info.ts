import type { SystemInfo, Values } from '@brink/events';
import { struckId } from '../api/disorder-table.ts';
import { readForm } from '../api/read-values.ts';
import type { System } from '../api/system.ts';

/** `houseRules` matter where they replace a disorder table. */
export function describeSystem(
  system: System,
  houseRules: Values = readForm(system.houseRules, {}, 'houseRules'),
): SystemInfo {
  const { id, name, game, summary, extra, exampleLine } = system;
  return {
    id,
    name,
    game,
    summary,
    sheet: system.sheet.fields,
    horror: system.horror.fields,
    houseRules: system.houseRules.fields,
    regimen: system.regimen.fields,
    override: system.override.fields,
    ...(extra && { extra }),
    horrors: [...system.horrors],
    exampleLine,
    outcomes: [...system.outcomes],
    disorderTables: (system.disorderTables?.(houseRules) ?? []).map((table) => ({
      name: table.name,
      entries: table.entries.map((entry) => ({ id: struckId(table, entry), label: entry.name })),
    })),
  };
}
