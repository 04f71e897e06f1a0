import { form, UNNAMED_HORROR } from '../../api/form.ts';
import type { ChoiceStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { holdTogether } from './breakdown.ts';
import { m } from './messages.ts';
import { setPoints } from './points.ts';
import type { Stark } from './types.ts';

const SOURCES_REMEMBERED = 500;
const GO_ON = 'go-on';

interface Sight {
  /** Null for a horror with no name, which is taken to be new each time. */
  source: string | null;
  points: number;
}

function witness(turn: Turn<Stark>, { source, points }: Sight): void {
  const { mind } = turn;
  if (source && !mind.sources.includes(source))
    mind.sources = [...mind.sources, source].slice(-SOURCES_REMEMBERED);
  mind.rested = 0;
  setPoints(mind, mind.points + points);
  turn.say(m('points.gained', { amount: points, total: mind.points }));
  turn.next(holdTogether, null);
}

export const acceptRisk: ChoiceStep<Stark, Sight> = {
  name: 'accept-risk',
  ask: () => ({
    label: m('risk.ask'),
    detail: m('risk.ask.detail'),
    options: [
      { id: GO_ON, label: m('risk.go-on') },
      { id: 'back-off', label: m('risk.back-off') },
    ],
    auto: GO_ON,
  }),
  chose: (turn, sight, choice) => (choice === GO_ON ? witness(turn, sight) : turn.say(m('risk.declined'))),
};

export function face(turn: Turn<Stark>, { name, points, risk, again }: Stark['horror']): void {
  const source = name === UNNAMED_HORROR ? null : name.toLowerCase();
  if (source && !again && turn.mind.sources.includes(source)) {
    turn.mind.rested = 0;
    turn.say(m('source.repeated'));
  } else if (risk) turn.next(acceptRisk, { source, points });
  else witness(turn, { source, points });
}

export const forgetSources: Action<Stark> = {
  id: 'forget-sources',
  label: m('stark.forget'),
  hint: m('stark.forget.hint'),
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.sources.length > 0,
  play(turn) {
    turn.mind.sources = [];
    turn.say(m('sources.forgotten'));
  },
};
