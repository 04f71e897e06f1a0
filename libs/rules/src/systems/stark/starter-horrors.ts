import type { StarterHorror } from '../../api/system.ts';
import { m } from './messages.ts';

/** Our own. */
export const STARTER_HORRORS: readonly StarterHorror[] = [
  { name: m('stark.starter.larder') },
  { name: m('stark.starter.comrade') },
  { name: m('stark.starter.well') },
  { name: m('stark.starter.faces') },
  { name: m('stark.starter.corpse') },
  { name: m('stark.starter.barrow') },
  { name: m('stark.starter.king'), points: 2 },
  { name: m('stark.starter.god'), points: 3 },
  { name: m('stark.starter.spell'), risk: true },
  { name: m('stark.starter.captive'), risk: true },
  { name: m('stark.starter.meal'), risk: true },
  { name: m('stark.starter.lens'), points: 2, risk: true },
];
