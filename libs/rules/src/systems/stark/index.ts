import type { ValuesOf } from '../../api/form.ts';
import type { Situation } from '../../api/steps.ts';
import { defineSystem } from '../../api/system.ts';
import { BREAKDOWN_ACTIONS, BREAKDOWN_STEPS, endBreakdown } from './breakdown.ts';
import { card, gauge } from './card.ts';
import { CHECK_ACTIONS, CHECK_STEPS, fallAsleep } from './checks.ts';
import { acceptRisk, face, forgetSources } from './horror.ts';
import { MADNESS_ACTIONS, MADNESS_STEPS, setMadnesses } from './madness.ts';
import { m } from './messages.ts';
import { passRest, setPoints, untilMended } from './points.ts';
import { STARTER_HORRORS } from './starter-horrors.ts';
import { BREAKDOWNS, MADNESS_TABLE } from './tables.ts';
import { horror, houseRules, memory, override, regimen, sheet, type Stark } from './types.ts';

function setMind({ mind }: Situation<Stark>, fields: Partial<ValuesOf<typeof override>>): void {
  if (fields.points !== undefined) setPoints(mind, fields.points);
  if (fields.breakdown !== undefined) mind.breakdown = fields.breakdown;
  if (fields.madnesses) setMadnesses(mind, fields.madnesses);
}

export const stark = defineSystem<Stark>({
  id: 'stark',
  version: 2,
  name: m('stark.name'),
  game: m('stark.game'),
  summary: m('stark.summary'),
  sheet,
  horror,
  houseRules,
  regimen,
  override,
  memory,

  newMind: ({ points }) => ({
    points,
    breakdown: null,
    madnesses: [],
    handMood: null,
    sources: [],
    rested: 0,
  }),
  setMind,
  sheetChanged: ({ mind, sheet: edited }, previous) =>
    setPoints(mind, mind.points + edited.points - previous.points),

  steps: [acceptRisk, ...BREAKDOWN_STEPS, ...MADNESS_STEPS, ...CHECK_STEPS],
  actions: [...BREAKDOWN_ACTIONS, ...CHECK_ACTIONS, ...MADNESS_ACTIONS, forgetSources],
  face,
  untilDue: ({ mind }) => untilMended(mind),
  passTime: passRest,
  fleeting: [
    {
      id: 'breakdown',
      count: ({ mind }) => Number(mind.breakdown !== null),
      end: (turn) => endBreakdown(turn, 'scene'),
    },
  ],

  fallAsleep,
  outOfPlay: () => null,
  gauge,
  card,
  visibleMind: ({ points, breakdown, madnesses }) => ({ points, breakdown, madnesses }),

  outcomes: [
    { id: 'breakdown', label: m('breakdown') },
    { id: 'madness', label: m('madness.permanent') },
  ],
  afterHorror(turn, reached) {
    // The save for a breakdown that was already under way is not this horror's doing.
    if (reached.includes('breakdown')) endBreakdown(turn, 'scene');
  },

  disorderTables: () => [BREAKDOWNS, MADNESS_TABLE],
  horrors: STARTER_HORRORS,
  exampleLine: m('stark.example-line'),
  demoParty: [
    { name: 'Brother Hob', sheet: { wisdom: 2, save: 13, constitution: 1 } },
    { name: 'Ysolde the Unlucky', sheet: { wisdom: -1, save: 15, points: 2 } },
    { name: 'Kessa Nine-Knives', sheet: { wisdom: 0, save: 14, points: 1, constitution: -1 } },
    { name: 'Old Marrowby', sheet: { wisdom: 1, save: 9, points: 4 } },
  ],
});
