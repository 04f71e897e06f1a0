import type { StarterHorror } from '../../api/system.ts';

/** Our own. Both editions write losses alike, so they share the list. */
export const STARTER_HORRORS: readonly StarterHorror[] = [
  { name: 'Footsteps in the empty room above', loss: '0/1' },
  { name: 'A portrait that has turned its head', loss: '0/1D2' },
  { name: 'A body, where none should be', loss: '0/1D3' },
  { name: 'What the tide left on the stairs', loss: '1/1D4+1' },
  { name: 'Waking in a nailed box', loss: '0/1D6' },
  { name: "A dead friend's voice on the telephone", loss: '1/1D6' },
  { name: 'Ossuary crawler', loss: '0/1D6', creature: true, mythos: true },
  { name: 'The drowned congregation', loss: '1/1D8', creature: true, mythos: true },
  { name: 'The thing that wears the lodger', loss: '1D3/1D10', creature: true, mythos: true },
  { name: "Skimming the ferryman's ledger", loss: '1D4', mythos: true, mythosGain: 2 },
  { name: 'Studying the Salt Psalter', loss: '2D6', mythos: true, mythosGain: 8 },
  { name: 'The mass beneath the reservoir', loss: '1D6/1D20', creature: true, mythos: true },
  { name: 'The sky opens its eye', loss: '1D10/1D100', mythos: true },
];
