import type { SheetMapping, Source } from '../../api/sheet-mappings.ts';
import { m } from './messages.ts';

/** Where a Savage Worlds tool keeps each kind of value. */
export interface SavageTool {
  file: Omit<SheetMapping, 'fields'>;
  attribute(name: string): Source;
  skill(name: RegExp): Source;
  sources: Record<'bennies' | 'wounds', Source> & SheetMapping['fields'];
}

const foundry: SavageTool = {
  file: { format: m('savage.file.foundry'), marker: 'system|data.attributes.spirit.die', name: 'name' },
  attribute: (name) => ({
    at: [`system|data.attributes.${name}.die.sides`],
    modifier: `system|data.attributes.${name}.die.modifier`,
  }),
  skill: (name) => ({
    item: { list: 'items', where: { name, 'system.swid': name }, and: { type: /^skill$/ } },
    at: ['system|data.die.sides'],
    modifier: 'system|data.die.modifier',
  }),
  sources: {
    // Only an NPC has the switch: a player's character is always a Wild Card.
    wildCard: { at: ['system|data.wildcard'], oftenAbsent: true },
    // `value` is what was left when the last game ended.
    bennies: { at: ['system|data.bennies.max'] },
    pace: { at: ['system.pace.ground', 'system|data.stats.speed.value'] },
    wounds: { at: ['system|data.wounds.value'], oftenAbsent: true },
    shaken: { at: ['system|data.status.isShaken'], oftenAbsent: true },
  },
};

const savagedTrait = (list: string, name: RegExp): Source => ({
  item: { list, where: { name } },
  at: ['dieValue', 'value'],
  modifier: 'mod',
});

const savagedUs: SavageTool = {
  file: { format: m('savage.file.savaged-us'), marker: 'attributes.0.name', name: 'name' },
  attribute: (name) => savagedTrait('attributes', new RegExp(`^${name}$`, 'i')),
  skill: (name) => savagedTrait('skills', name),
  sources: {
    wildCard: { at: ['wildcard'] },
    bennies: { at: ['benniesMax', 'bennies'] },
    pace: { at: ['paceTotal'] },
    wounds: { at: ['wounds'], oftenAbsent: true },
    charisma: { at: ['charisma'], blank: 0, oftenAbsent: true },
  },
};

export function savageFiles(fields: (tool: SavageTool) => SheetMapping['fields']): SheetMapping[] {
  return [foundry, savagedUs].map((tool) => ({ ...tool.file, fields: fields(tool) }));
}
