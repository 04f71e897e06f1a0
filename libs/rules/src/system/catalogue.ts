import { parseOrRefuse, Refusal, type SystemInfo, Values } from '@brink/events';
import { SYSTEMS } from '../systems/index.ts';
import { struckId } from './disorder-table.ts';
import type { Form } from './form.ts';
import type { System } from './system.ts';

export function findSystem(id: string): System {
  const system = SYSTEMS.find((candidate) => candidate.id === id);
  if (system) return system;
  throw new Refusal(
    'invalid',
    `system: "${id}" is not one of ${SYSTEMS.map((known) => known.id).join(', ')}`,
  );
}

/** Checks values against a form and fills in its defaults. */
export function readForm(form: Form<unknown>, values: unknown, name: string): Values {
  return parseOrRefuse(form.schema, values, name) as Values;
}

const without = (values: Values, isLeftOut: (key: string, value: unknown) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => !isLeftOut(key, value)));

/** A field that is `null` counts as left out. */
export function readSheet(system: System, sheet: unknown, name = 'sheet'): Values {
  const given = parseOrRefuse(Values, sheet, name);
  return readForm(
    system.sheet,
    without(given, (_, value) => value === null),
    name,
  );
}

/** Reads an override that may be a whole mind, copied from a view. `isCarried` picks what merely came along. */
export function readOverride(
  { override }: System,
  given: Values,
  isCarried: (key: string, value: unknown) => boolean,
): Values {
  return readForm(
    override,
    without(given, (key, value) => !override.keys.includes(key) && isCarried(key, value)),
    'mind',
  );
}

export function newMind(system: System, sheet: Values, houseRules: Values): Values {
  return { ...system.newMind(sheet, houseRules), regimen: readForm(system.regimen, {}, 'regimen') };
}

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
