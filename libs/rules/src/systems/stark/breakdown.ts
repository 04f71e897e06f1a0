import { rollOn } from '../../api/disorder-table.ts';
import { form } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { d20Roll } from './d20.ts';
import { rollMadness } from './madness.ts';
import type { Stark, StarkMind } from './parts.ts';
import { setPoints, tellPoints } from './points.ts';
import { BREAKDOWNS, OVERWHELMED } from './tables.ts';

export function setBreakdown(mind: StarkMind, kind: string | null): void {
  mind.breakdown = kind;
  if (!kind) mind.brokenFor = 0;
}

const rollKind: RollStep<Stark, null, string | null> = {
  name: 'breakdown-kind',
  moot: true,
  disorder: true,
  ask: ({ mind, struck }) => (mind.breakdown ? rollOn(BREAKDOWNS, struck) : null),
  rolled: (turn, _, kind) => (kind ? setBreakdown(turn.mind, kind) : turn.next(rollKind, null)),
};

export const holdTogether: RollStep<Stark, null, boolean> = {
  name: 'hold-together',
  ask: ({ sheet, mind }) =>
    mind.breakdown
      ? null
      : d20Roll({
          label: 'Hold together',
          detail: 'Roll higher than your Insanity Points.',
          modifier: { value: sheet.wisdom, cause: 'Wisdom' },
          target: { value: mind.points + 1, label: `over Insanity ${mind.points}` },
          outcomes: ['Holds', 'Breakdown'],
        }),
  rolled(turn, _, held) {
    if (held) return;
    setBreakdown(turn.mind, OVERWHELMED.id);
    turn.reach('breakdown');
    turn.say({ text: `It is too much. ${turn.name} breaks down.`, tone: 'dire', mark: 'insanity' });
    turn.next(rollKind, null);
  },
};

const save: RollStep<Stark, null, boolean> = {
  name: 'save',
  ask: ({ sheet }) =>
    d20Roll({
      label: 'Save against madness',
      target: { value: sheet.save, label: 'Save' },
      outcomes: ['Saved', 'Madness'],
    }),
  rolled(turn, _, saved) {
    const { mind, name } = turn;
    setPoints(mind, saved ? mind.points - 1 : 0);
    if (saved) return tellPoints(turn, `${name} comes through whole.`, { tone: 'good', mark: 'recovery' });
    turn.reach('madness');
    tellPoints(turn, `Something in ${name} gives way, and will not mend.`, {
      tone: 'dire',
      mark: 'insanity',
    });
    turn.next(rollMadness, null);
  },
};

const ENDINGS = {
  calmed: 'is led away from it all, and talked down by friends.',
  slept: 'weeps until sleep comes.',
  passed: 'grows quiet. The breakdown is over.',
};

export function endBreakdown(turn: Turn<Stark>, how: keyof typeof ENDINGS): void {
  if (!turn.mind.breakdown) return;
  setBreakdown(turn.mind, null);
  turn.say(`${turn.name} ${ENDINGS[how]}`);
  turn.next(save, null);
}

const ending = (id: string, label: string, hint: string, how: keyof typeof ENDINGS): Action<Stark> => ({
  id,
  label,
  hint,
  by: 'player',
  params: form({}),
  applies: ({ mind }) => mind.breakdown !== null,
  urgent: () => true,
  play: (turn) => endBreakdown(turn, how),
});

export const BREAKDOWN_STEPS = [holdTogether, rollKind, save];

export const BREAKDOWN_ACTIONS = [
  ending(
    'calm',
    'Calmed by friends',
    'After a few rounds away from the cause. Then comes the save.',
    'calmed',
  ),
  ending('sleep', 'Cry to sleep', 'Then comes the save.', 'slept'),
];
