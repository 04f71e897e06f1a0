import type { Die, DieRule, Modifier, ModifierRule, Target, TargetRule } from '@brink/events';
import { m } from '../table/messages.ts';
import { labelFor, type Lens } from '../table/secrets/lens.ts';

/** Causes can name a disorder, so a screen that shows none gets only their sum. */
export function modifiersFor(modifiers: readonly ModifierRule[], lens: Lens, who: string): Modifier[] {
  const inAll = m('hidden.modifiers');
  if (lens.disorders)
    return modifiers.map((each) => ({ ...each, cause: labelFor(lens, each.cause, who, inAll) }));
  const value = modifiers.reduce((sum, modifier) => sum + modifier.value, 0);
  return value ? [{ value, cause: labelFor(lens, inAll, who) }] : [];
}

export const targetFor = ({ value, passes, label }: TargetRule, lens: Lens, who: string): Target => ({
  value,
  passes,
  ...(label && { label: labelFor(lens, label, who) }),
});

export function diceFor<Rule extends DieRule>(
  dice: readonly Rule[],
  lens: Lens,
  who: string,
): (Omit<Rule, 'label'> & Die)[] {
  return dice.map(
    ({ label, ...die }) =>
      (label ? { ...die, label: labelFor(lens, label, who) } : die) as Omit<Rule, 'label'> & Die,
  );
}
