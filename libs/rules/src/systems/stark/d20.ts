import type { Modifier, Target } from '@brink/events';
import type { Roll } from '../../api/steps.ts';

interface Test {
  label: string;
  detail?: string;
  modifier?: Modifier;
  target: Omit<Target, 'passes'>;
  /** What a success and a failure are called. */
  outcomes: [string, string];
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
