import { form, optional } from '../../api/form.ts';
import type { Action, ConditionRule } from '../../api/system.ts';
import { m } from './messages.ts';
import { savageFields, type SavageMind, type SavageTypes } from './types.ts';

/** `fatigueEnds` is the game time at which the Fatigue is all gone, if that is known. */
export function bodilyConditions({ wounds, fatigue }: SavageMind, fatigueEnds?: number): ConditionRule[] {
  const conditions: ConditionRule[] = [];
  if (wounds)
    conditions.push({
      label: m('savage.wounded'),
      tone: 'bad',
      detail: m('savage.penalty', { modifier: -wounds }),
    });
  if (fatigue)
    conditions.push({
      label: fatigue > 1 ? m('savage.exhausted') : m('savage.fatigued'),
      tone: 'bad',
      detail: m('savage.penalty', { modifier: -fatigue }),
      ...(fatigueEnds !== undefined && { until: fatigueEnds }),
    });
  return conditions;
}

export function woundsAction<P extends SavageTypes>(
  changed?: (mind: P['mind']) => void,
): Action<P, { wounds?: number; fatigue?: number }> {
  return {
    id: 'wounds',
    label: m('act.wounds'),
    hint: m('act.wounds.hint'),
    by: 'player',
    atOnce: true,
    whenOut: true,
    params: form({ wounds: optional(savageFields.wounds), fatigue: optional(savageFields.fatigue) }),
    initial: ({ mind }) => ({ wounds: mind.wounds, fatigue: mind.fatigue }),
    play(turn, { wounds = turn.mind.wounds, fatigue = turn.mind.fatigue }) {
      Object.assign(turn.mind, { wounds, fatigue });
      changed?.(turn.mind);
      turn.say(m('wounds.set', { wounds, fatigue }));
    },
  };
}
