import type { StarterHorror } from '../../api/system.ts';

/** Our own. */
export const STARTER_HORRORS: readonly StarterHorror[] = [
  { name: 'The larder of the ogre-wife' },
  { name: 'A comrade dies badly' },
  { name: 'The well that calls you by name' },
  { name: 'A wall of living faces' },
  { name: 'Your own corpse, weeks old' },
  { name: 'A night lost in the barrow' },
  { name: 'The king takes off his skin', points: 2 },
  { name: 'The god at the bottom of the stair', points: 3 },
  { name: 'Copying a spell that squirms', risk: true },
  { name: 'Putting a captive to the question', risk: true },
  { name: 'Eating what the cultists eat', risk: true },
  { name: 'Looking through the black lens', points: 2, risk: true },
];
