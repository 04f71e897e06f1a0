import type { Message } from '@brink/events';
import { rollOn } from '../../api/disorder-table.ts';
import { form } from '../../api/form.ts';
import type { RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { d20Roll } from './d20.ts';
import { rollMadness } from './madness.ts';
import { m } from './messages.ts';
import { setPoints } from './points.ts';
import { BREAKDOWNS, OVERWHELMED } from './tables.ts';
import type { Stark } from './types.ts';

const rollKind: RollStep<Stark, null, string | null> = {
  name: 'breakdown-kind',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask: ({ mind, struck }) => (mind.breakdown ? rollOn(BREAKDOWNS, struck) : null),
  rolled(turn, _, kind) {
    if (kind) turn.mind.breakdown = kind;
    else turn.next(rollKind, null);
  },
};

export const holdTogether: RollStep<Stark, null, boolean> = {
  name: 'hold-together',
  compulsory: true,
  ask: ({ sheet, mind }) =>
    mind.breakdown
      ? null
      : d20Roll({
          label: m('hold.roll'),
          detail: m('hold.roll.detail'),
          modifier: { value: sheet.wisdom, cause: m('d20.wisdom') },
          target: { value: mind.points + 1, label: m('hold.target', { points: mind.points }) },
          outcomes: [m('hold.holds'), m('breakdown')],
        }),
  rolled(turn, _, held) {
    if (held) return;
    turn.mind.breakdown = OVERWHELMED.id;
    turn.reach('breakdown');
    turn.say(m('breakdown.began'));
    turn.next(rollKind, null);
  },
};

const save: RollStep<Stark, null, boolean> = {
  name: 'save',
  compulsory: true,
  ask: ({ sheet }) =>
    d20Roll({
      label: m('save.roll'),
      target: { value: sheet.save, label: m('save.target') },
      outcomes: [m('save.saved'), m('save.madness')],
    }),
  rolled(turn, _, saved) {
    const { mind } = turn;
    setPoints(mind, saved ? mind.points - 1 : 0);
    if (saved) return turn.say(m('save.passed', { left: mind.points }));
    turn.reach('madness');
    turn.say(m('save.failed', { left: mind.points }));
    turn.next(rollMadness, null);
  },
};

type Ending = 'friends' | 'sleep' | 'scene';

export function endBreakdown(turn: Turn<Stark>, by: Ending): void {
  if (!turn.mind.breakdown) return;
  turn.mind.breakdown = null;
  turn.say(m('breakdown.ended', { by }));
  turn.next(save, null);
}

const ending = (id: string, label: Message, hint: Message, by: Ending): Action<Stark> => ({
  id,
  label,
  hint,
  by: 'player',
  params: form({}),
  applies: ({ mind }) => mind.breakdown !== null,
  urgent: () => true,
  play: (turn) => endBreakdown(turn, by),
});

export const BREAKDOWN_STEPS = [holdTogether, rollKind, save];

export const BREAKDOWN_ACTIONS = [
  ending('calm', m('breakdown.calm'), m('breakdown.calm.hint'), 'friends'),
  ending('sleep', m('breakdown.sleep'), m('breakdown.sleep.hint'), 'sleep'),
];
