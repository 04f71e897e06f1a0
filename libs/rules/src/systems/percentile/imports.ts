import type { Message } from '@brink/events';
import type { SheetMapping, Source } from '../../api/sheet-mappings.ts';
import { m } from './messages.ts';

const MYTHOS =
  /^cthulhu[ -]mythos|^mythe de cthulhu|^mit[oi]?s? d[ei] cthulhu|^mity cthulhu|クトゥルフ神話|克苏鲁神话|克蘇魯神話/i;

/** Both tools write 7th-edition sheets. `characteristic` says how POW and INT become this edition's. */
export function seventhEditionFiles(characteristic: Partial<Source> = {}, note?: Message): SheetMapping[] {
  return [
    {
      format: m('coc.import.dholes-house'),
      marker: 'Investigator',
      name: 'Investigator.PersonalDetails.Name',
      fields: {
        pow: { at: ['Investigator.Characteristics.POW'], blank: 0, ...characteristic },
        int: { at: ['Investigator.Characteristics.INT'], blank: 0, ...characteristic },
        san: { at: ['Investigator.Characteristics.Sanity'] },
        mythos: { item: { list: 'Investigator.Skills.Skill', where: { name: MYTHOS } }, at: ['value'] },
      },
      note,
    },
    {
      format: m('coc.import.foundry'),
      marker: 'system|data.characteristics.pow',
      name: 'name',
      fields: {
        pow: { at: ['system|data.characteristics.pow.value'], blank: 0, ...characteristic },
        int: { at: ['system|data.characteristics.int.value'], blank: 0, ...characteristic },
        san: { at: ['system|data.attribs.san.value'], blank: -1 },
        mythos: {
          item: {
            list: 'items',
            where: { 'flags.CoC7.cocidFlag.id': /^i\.skill\.cthulhu-mythos$/, name: MYTHOS },
            and: { type: /^skill$/ },
          },
          at: [
            { sum: 'system|data.adjustments' },
            'system|data.value',
            'system|data.base',
            'system|data.adjustments.base',
          ],
          blank: -1,
        },
      },
      note,
    },
  ];
}
