/** Brink's own, from the mildest to the worst. */
export const HORRORS = [
  { name: 'Footsteps in the empty attic', anguish: '1d6', modifier: 1 },
  { name: 'A body, some weeks dead', anguish: '2d4', modifier: 0 },
  { name: 'Your reflection moves late', anguish: '2d4', modifier: -1 },
  { name: 'A page that should not be read', anguish: '2d6', modifier: 0 },
  { name: 'A ghoul at its meal', anguish: '2d6', modifier: 0 },
  { name: "A dead friend's voice on the telephone", anguish: '2d6', modifier: -1 },
  { name: 'The congregation unmasks', anguish: '2d6+1', modifier: -1 },
  { name: 'The drowned walk ashore', anguish: '2d8', modifier: -1 },
  { name: 'Buried alive', anguish: '2d8', modifier: -2 },
  { name: 'The thing in the cistern', anguish: '3d6', modifier: -2 },
  { name: 'The stars go out, one by one', anguish: '3d8', modifier: -3 },
  { name: 'The sleeper opens an eye', anguish: '4d10', modifier: -4 },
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
