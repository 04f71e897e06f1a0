import type { Nameless } from './mind.ts';

type Incident = Nameless['horror'];

const rattling = (name: string): Incident => ({ name, modifier: 0, rattledOnly: true });
const at = (modifier: number, name: string): Incident => ({ name, modifier, rattledOnly: false });

/** The game's example incidents, in its order and with its modifiers. */
export const INCIDENTS = [
  rattling('A ghastly corpse'),
  rattling('An uncanny sensation: déjà vu, lost time, a vision'),
  rattling('Watching torture'),
  rattling('Something unnatural, far off'),
  at(0, 'Mangled dead by the dozen'),
  at(0, 'Enduring torture'),
  at(0, 'Something unnatural, close at hand'),
  at(0, 'A killing that nature cannot explain'),
  at(-1, 'A conversation with the dead'),
  at(-1, 'Taking an innocent life'),
  at(-1, 'Someone dear is killed before your eyes'),
  at(-1, 'Learning that you have eaten human flesh'),
  at(-2, 'Possessed, and awake through it all'),
  at(-2, 'Someone dear dies a hideous or unnatural death'),
  at(-4, 'Set upon by a colossal thing, or a swarm of lesser ones'),
  at(-4, 'Someone dear dies by your own hand'),
  at(-4, 'Beholding a cosmic horror: a Nameless Thing'),
];

export const DEMO_PARTY = [
  { name: 'Professor Amos Thackeray', sheet: { sanity: 6 } },
  { name: 'Sister Marguerite', sheet: { sanity: 10 } },
  { name: 'Lena Vasquez', sheet: { sanity: 8, bennies: 4 } },
  { name: 'Teddy Lindqvist', sheet: { sanity: 4 } },
  { name: 'Captain Wen Harrow', sheet: { sanity: 8, wounds: 1 } },
];
