import { form, horrorName } from '../../api/form.ts';
import type { ChoiceStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { count } from '../../words/legacy.ts';
import { holdTogether } from './breakdown.ts';
import type { Stark } from './parts.ts';
import { setPoints } from './points.ts';

const SOURCES_REMEMBERED = 500;
const UNNAMED = horrorName.schema.parse(undefined);
const GO_ON = 'go-on';

interface Sight {
  /** Null for a horror with no name, which is taken to be new each time. */
  source: string | null;
  points: number;
}

function witness(turn: Turn<Stark>, { source, points }: Sight): void {
  const { mind, name } = turn;
  if (source && !mind.sources.includes(source))
    mind.sources = [...mind.sources, source].slice(-SOURCES_REMEMBERED);
  setPoints(mind, mind.points + points);
  turn.say({
    text: `${name} gains ${count(points, 'Insanity Point')}, and now has ${mind.points}.`,
    inWords: `${name} will not forget this.`,
    tone: 'bad',
  });
  turn.next(holdTogether, null);
}

export const acceptRisk: ChoiceStep<Stark, Sight> = {
  name: 'accept-risk',
  ask: () => ({
    label: 'Are you sure?',
    detail: 'Going on will leave its mark on your mind.',
    options: [
      { id: GO_ON, label: 'Go on' },
      { id: 'back-off', label: 'Back off' },
    ],
    auto: GO_ON,
  }),
  chose: (turn, sight, choice) =>
    choice === GO_ON ? witness(turn, sight) : turn.say(`${turn.name} thinks better of it.`),
};

export function face(turn: Turn<Stark>, { name, points, risk, again }: Stark['horror']): void {
  const source = name === UNNAMED ? null : name.toLowerCase();
  if (source && !again && turn.mind.sources.includes(source))
    turn.say(`${turn.name} has faced this before, and it can do no more harm.`);
  else if (risk) turn.next(acceptRisk, { source, points });
  else witness(turn, { source, points });
}

export const forgetSources: Action<Stark> = {
  id: 'forget-sources',
  label: 'Let old horrors fade',
  hint: 'Everything that they have met can give points again.',
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.sources.length > 0,
  play(turn) {
    turn.mind.sources = [];
    turn.say(`${turn.name} has begun to forget, and can be shocked anew.`);
  },
};
