import type { Modifier } from '@brink/events';
import { traitCheck } from '../savage/trait-check.ts';
import { goOverTheBrink, restoreExtra } from './extras.ts';
import { canRecuperate, easeMadness, sufferMadness } from './madness.ts';
import type { Anguish, Mind } from './mind.ts';
import { riskEpisode } from './psychotic-episodes.ts';
import { rollOf } from './traits.ts';

const CARE: Record<Mind['regimen']['care'], Modifier> = {
  none: { value: -2, cause: 'No treatment' },
  proper: { value: 0, cause: 'Proper care' },
  therapy: { value: 2, cause: 'In therapy' },
};

const HARDSHIPS = [
  { key: 'roughTravel', value: -2, cause: 'Rough travel' },
  { key: 'poorConditions', value: -2, cause: 'Poor conditions' },
  { key: 'indifferentStaff', value: -1, cause: 'Indifferent staff' },
] as const;

const regimenModifiers = (regimen: Mind['regimen']): Modifier[] => [
  CARE[regimen.care],
  ...HARDSHIPS.filter(({ key }) => regimen[key]).map(({ value, cause }) => ({ value, cause })),
];

export const recuperate = traitCheck<Anguish>({
  name: 'recuperation',
  offer: { declineLabel: 'Not this time' },
  roll(investigator) {
    const { mind, sheet, houseRules } = investigator;
    if (!canRecuperate(mind)) return null;
    return rollOf(investigator, houseRules.recuperateWith, {
      label: 'Recuperation',
      modifiers: regimenModifiers(mind.regimen),
      ...(sheet.wildCard
        ? {
            detail: 'A success removes a level of madness, and a raise two. A Critical Failure adds one.',
            raises: mind.madness > 1 ? 1 : 0,
          }
        : {
            detail: 'A success brings them back. A natural one takes them over the brink.',
            naturalOne: 'ruinous',
          }),
    });
  },
  settle(turn, _, { successes, critical, naturalOne }) {
    if (naturalOne) goOverTheBrink(turn);
    else if (critical) sufferMadness(turn, 1, 'A relapse');
    else if (successes && turn.sheet.wildCard) easeMadness(turn, successes);
    else if (successes) restoreExtra(turn, `With time, ${turn.name} comes back to the world.`);
    if (turn.houseRules.recuperateWith === 'resilience') riskEpisode(turn);
  },
});
