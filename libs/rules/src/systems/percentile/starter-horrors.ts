import type { StarterHorror } from '../../api/system.ts';
import { m } from './messages.ts';

/** Our own. Both editions write losses alike, so they share the list. */
export const STARTER_HORRORS: readonly StarterHorror[] = [
  { name: m('coc.starter.footsteps'), loss: '0/1' },
  { name: m('coc.starter.portrait'), loss: '0/1D2' },
  { name: m('coc.starter.body'), loss: '0/1D3' },
  { name: m('coc.starter.tide'), loss: '1/1D4+1' },
  { name: m('coc.starter.box'), loss: '0/1D6' },
  { name: m('coc.starter.telephone'), loss: '1/1D6' },
  { name: m('coc.starter.crawler'), loss: '0/1D6', creature: true, mythos: true },
  { name: m('coc.starter.congregation'), loss: '1/1D8', creature: true, mythos: true },
  { name: m('coc.starter.lodger'), loss: '1D3/1D10', creature: true, mythos: true },
  { name: m('coc.starter.ledger'), loss: '1D4', mythos: true, mythosGain: 2 },
  { name: m('coc.starter.psalter'), loss: '2D6', mythos: true, mythosGain: 8 },
  { name: m('coc.starter.reservoir'), loss: '1D6/1D20', creature: true, mythos: true },
  { name: m('coc.starter.sky'), loss: '1D10/1D100', mythos: true },
];
