import { form, optional } from '../../api/form.ts';
import type { Action, ConditionRule } from '../../api/system.ts';
import { count, signed } from '../../words/legacy.ts';
import { savageFields, type SavageMind, type SavageParts } from './parts.ts';

/** `fatigueEnds` is the game time at which the Fatigue is all gone, if that is known. */
export function bodilyConditions({ wounds, fatigue }: SavageMind, fatigueEnds?: number): ConditionRule[] {
  const conditions: ConditionRule[] = [];
  if (wounds)
    conditions.push({ label: 'Wounded', tone: 'bad', detail: `${signed(-wounds)} to trait rolls.` });
  if (fatigue)
    conditions.push({
      label: fatigue > 1 ? 'Exhausted' : 'Fatigued',
      tone: 'bad',
      detail: `${signed(-fatigue)} to trait rolls.`,
      ...(fatigueEnds !== undefined && { until: fatigueEnds }),
    });
  return conditions;
}

export function woundsAction<P extends SavageParts>(
  changed?: (mind: P['mind']) => void,
): Action<P, { wounds?: number; fatigue?: number }> {
  return {
    id: 'wounds',
    label: 'Wounds and Fatigue',
    hint: 'Each level of either takes one from every trait roll.',
    by: 'player',
    atOnce: true,
    whenOut: true,
    params: form({ wounds: optional(savageFields.wounds), fatigue: optional(savageFields.fatigue) }),
    initial: ({ mind }) => ({ wounds: mind.wounds, fatigue: mind.fatigue }),
    play(turn, { wounds = turn.mind.wounds, fatigue = turn.mind.fatigue }) {
      Object.assign(turn.mind, { wounds, fatigue });
      changed?.(turn.mind);
      turn.say({
        text: `${turn.name} has ${count(wounds, 'wound')} and ${count(fatigue, 'level')} of Fatigue.`,
        inWords: `${turn.name} is ${wounds ? 'wounded' : 'unhurt'} and ${fatigue ? 'weary' : 'rested'}.`,
      });
    },
  };
}
