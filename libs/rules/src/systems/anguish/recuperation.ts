import type { ModifierRule } from '@brink/events';
import { traitCheck } from '../savage/trait-check.ts';
import { goOverTheBrink, restoreExtra } from './extras.ts';
import { canRecuperate, easeMadness, sufferMadness } from './madness.ts';
import { m } from './messages.ts';
import type { Anguish, Mind } from './mind.ts';
import { riskEpisode } from './psychotic-episodes.ts';
import { CAUSES } from './stored-names.ts';
import { rollOf } from './traits.ts';

const CARE: Record<Mind['regimen']['care'], ModifierRule> = {
  none: { value: -2, cause: m('care.none') },
  proper: { value: 0, cause: m('care.proper') },
  therapy: { value: 2, cause: m('care.therapy') },
};

const HARDSHIPS = [
  { key: 'roughTravel', value: -2, cause: m('cause.rough-travel') },
  { key: 'poorConditions', value: -2, cause: m('cause.poor-conditions') },
  { key: 'indifferentStaff', value: -1, cause: m('cause.indifferent-staff') },
] as const;

const regimenModifiers = (regimen: Mind['regimen']): ModifierRule[] => [
  CARE[regimen.care],
  ...HARDSHIPS.filter(({ key }) => regimen[key]).map(({ value, cause }) => ({ value, cause })),
];

export const recuperate = traitCheck<Anguish>({
  name: 'recuperation',
  offer: { declineLabel: m('roll.recuperation.decline') },
  roll(investigator) {
    const { mind, sheet, houseRules } = investigator;
    if (!canRecuperate(mind)) return null;
    return rollOf(investigator, houseRules.recuperateWith, {
      label: m('roll.recuperation'),
      modifiers: regimenModifiers(mind.regimen),
      ...(sheet.wildCard
        ? {
            detail: m('roll.recuperation.detail'),
            raises: mind.madness > 1 ? 1 : 0,
          }
        : {
            detail: m('roll.recuperation.extra'),
            naturalOne: 'ruinous',
          }),
    });
  },
  settle(turn, _, { successes, critical, naturalOne }) {
    if (naturalOne) goOverTheBrink(turn);
    else if (critical) sufferMadness(turn, 1, CAUSES.relapse);
    else if (successes && turn.sheet.wildCard) easeMadness(turn, successes, 'recuperation');
    else if (successes)
      restoreExtra(turn, m(turn.mind.ordeal === 'fugue' ? 'fugue.ended' : 'extra.recuperated'));
    if (turn.houseRules.recuperateWith === 'resilience') riskEpisode(turn);
  },
});
