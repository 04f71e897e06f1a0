import type { Message, ModifierRule, TargetRule } from '@brink/events';
import type { Roll } from '../../api/steps.ts';

interface Test {
  label: Message;
  detail?: Message;
  modifier?: ModifierRule;
  target: Omit<TargetRule, 'passes'>;
  /** What a success and a failure are called. */
  outcomes: [Message, Message];
}

/** A d20 that must reach its target. */
export function d20Roll({
  label,
  detail,
  modifier,
  target,
  outcomes: [passed, failed],
}: Test): Roll<boolean> {
  return {
    label,
    detail,
    dice: [{ sides: 20 }],
    modifiers: modifier?.value ? [modifier] : [],
    target: { ...target, passes: 'atLeast' },
    judge: ({ total }) =>
      total >= target.value
        ? { value: true, outcome: passed, tone: 'good' }
        : { value: false, outcome: failed, tone: 'bad' },
  };
}
