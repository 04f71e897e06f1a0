import { m } from './messages.ts';

/** Brink's own, from the mildest to the worst. */
export const HORRORS = [
  { name: m('anguish.horror.footsteps'), anguish: '1d6', modifier: 1 },
  { name: m('anguish.horror.body'), anguish: '2d4', modifier: 0 },
  { name: m('anguish.horror.reflection'), anguish: '2d4', modifier: -1 },
  { name: m('anguish.horror.page'), anguish: '2d6', modifier: 0 },
  { name: m('anguish.horror.ghoul'), anguish: '2d6', modifier: 0 },
  { name: m('anguish.horror.telephone'), anguish: '2d6', modifier: -1 },
  { name: m('anguish.horror.congregation'), anguish: '2d6+1', modifier: -1 },
  { name: m('anguish.horror.drowned'), anguish: '2d8', modifier: -1 },
  { name: m('anguish.horror.buried'), anguish: '2d8', modifier: -2 },
  { name: m('anguish.horror.cistern'), anguish: '3d6', modifier: -2 },
  { name: m('anguish.horror.stars'), anguish: '3d8', modifier: -3 },
  { name: m('anguish.horror.sleeper'), anguish: '4d10', modifier: -4 },
];

export const EXTRA = { spirit: 6, smarts: 6, resilience: 4, wildCard: false };

export const DEMO_PARTY = [
  {
    name: 'Dr. Ilse Brandt',
    sheet: { spirit: 8, smarts: 10, resilience: 6, psychology: 10, healing: 8, notice: 6, persuasion: 6 },
  },
  {
    name: 'Father Tomás Quill',
    sheet: { spirit: 10, smarts: 6, resilience: 8, psychology: 4, persuasion: 8, pace: 5 },
  },
  {
    name: 'Odessa Marlowe',
    sheet: {
      spirit: 6,
      smarts: 8,
      resilience: 6,
      agility: 8,
      notice: 10,
      streetwise: 8,
      charisma: 2,
      bennies: 4,
    },
  },
  {
    name: 'Jack Okafor',
    sheet: { spirit: 6, smarts: 4, resilience: 4, strength: 10, vigor: 8, intimidation: 8, notice: 4 },
  },
  { name: 'Constable Pruitt', sheet: { ...EXTRA, notice: 6 } },
];
