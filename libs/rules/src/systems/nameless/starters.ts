import type { Message } from '@brink/events';
import { m } from './messages.ts';
import type { Nameless } from './mind.ts';

type Incident = Omit<Nameless['horror'], 'name'> & { name: Message };

const rattling = (name: Message): Incident => ({ name, modifier: 0, rattledOnly: true });
const at = (modifier: number, name: Message): Incident => ({ name, modifier, rattledOnly: false });

/** The game's example incidents, in its order and with its modifiers. */
export const INCIDENTS = [
  rattling(m('nameless.horror.corpse')),
  rattling(m('nameless.horror.sensation')),
  rattling(m('nameless.horror.watching-torture')),
  rattling(m('nameless.horror.far-off')),
  at(0, m('nameless.horror.mangled')),
  at(0, m('nameless.horror.enduring-torture')),
  at(0, m('nameless.horror.close-at-hand')),
  at(0, m('nameless.horror.killing')),
  at(-1, m('nameless.horror.conversation')),
  at(-1, m('nameless.horror.innocent')),
  at(-1, m('nameless.horror.dear-killed')),
  at(-1, m('nameless.horror.flesh')),
  at(-2, m('nameless.horror.possessed')),
  at(-2, m('nameless.horror.hideous-death')),
  at(-4, m('nameless.horror.colossal')),
  at(-4, m('nameless.horror.own-hand')),
  at(-4, m('nameless.horror.cosmic')),
];

export const DEMO_PARTY = [
  { name: 'Professor Amos Thackeray', sheet: { sanity: 6 } },
  { name: 'Sister Marguerite', sheet: { sanity: 10 } },
  { name: 'Lena Vasquez', sheet: { sanity: 8, bennies: 4 } },
  { name: 'Teddy Lindqvist', sheet: { sanity: 4 } },
  { name: 'Captain Wen Harrow', sheet: { sanity: 8, wounds: 1 } },
];
