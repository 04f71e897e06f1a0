import type { Field, Message, SystemInfo, Values } from '@brink/events';
import { struckId } from '../api/disorder-table.ts';
import type { Form } from '../api/form.ts';
import { readForm } from '../api/read-values.ts';
import type { System } from '../api/system.ts';
import { clearLens } from '../table/secrets/lens.ts';
import { ENGLISH, type Language } from '../words/language.ts';
import { word } from '../words/word.ts';
import { fieldFor, optionsFor } from './fields.ts';

/** `houseRules` matter where they replace a disorder table. */
export function describeSystem(
  system: System,
  houseRules: Values = readForm(system.houseRules, {}, 'houseRules'),
  language: Language = ENGLISH,
): SystemInfo {
  const lens = clearLens('keeper', language);
  const say = (message: Message): string => word(message, language);
  const fieldsOf = ({ fields }: Form<unknown>): Field[] => fields.map((field) => fieldFor(field, lens));
  return {
    id: system.id,
    name: say(system.name),
    game: say(system.game),
    namedForGame: system.namedForGame ?? false,
    summary: say(system.summary),
    sheet: fieldsOf(system.sheet),
    horror: fieldsOf(system.horror),
    houseRules: fieldsOf(system.houseRules),
    regimen: fieldsOf(system.regimen),
    override: fieldsOf(system.override),
    ...(system.extra && { extra: system.extra }),
    horrors: starterHorrors(system, language),
    exampleLine: say(system.exampleLine),
    outcomes: optionsFor(system.outcomes, lens),
    disorderTables: (system.disorderTables?.(houseRules) ?? []).map((table) => ({
      name: say(table.name),
      entries: table.entries.map((entry) => ({ id: struckId(table, entry), label: say(entry.name) })),
    })),
  };
}

/** Ready for `horror.call`. */
export const starterHorrors = ({ horrors }: System, language: Language = ENGLISH): Values[] =>
  horrors.map((horror) => ({ ...horror, name: word(horror.name, language) }));
