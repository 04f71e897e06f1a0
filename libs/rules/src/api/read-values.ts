import { Values } from '@brink/events';
import type { Form } from './form.ts';
import { parseOrRefuse } from './parse-or-refuse.ts';
import type { System } from './system.ts';

/** Checks values against a form and fills in its defaults. */
export function readForm(form: Form<unknown>, values: unknown, name: string): Values {
  return parseOrRefuse(form.schema, values, name, form.fields) as Values;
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
  return {
    ...system.newMind(sheet, houseRules),
    regimen: readForm(system.regimen, {}, 'regimen'),
    since: {},
  };
}
