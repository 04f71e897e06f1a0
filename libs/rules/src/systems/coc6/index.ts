import type { ValuesOf } from '../../api/form.ts';
import type { Situation } from '../../api/steps.ts';
import { defineSystem } from '../../api/system.ts';
import { recover } from '../percentile/insanity.ts';
import { lossesIn } from '../percentile/loss.ts';
import { newMind, overrideForSheet, overrideMind } from '../percentile/mind.ts';
import { sharedRules, untilTime } from '../percentile/rules.ts';
import { scarAction } from '../percentile/scars.ts';
import { STARTER_HORRORS } from '../percentile/starter-horrors.ts';
import { card } from './card.ts';
import { CLASSIC, ONSET_STEPS } from './edition.ts';
import { forgetOldLosses, hourOf } from './hour.ts';
import { imports } from './imports.ts';
import { m } from './messages.ts';
import { SYMPTOM_ACTIONS, SYMPTOMS } from './symptoms.ts';
import { type Coc6, horror, houseRules, memory, override, regimen, sheet } from './types.ts';

const shared = sharedRules(CLASSIC, lossesIn(CLASSIC));

function setMind(situation: Situation<Coc6>, fields: Partial<ValuesOf<typeof override>>): void {
  const { mind } = situation;
  overrideMind(CLASSIC, situation, fields);
  if (mind.insanity !== 'temporary') mind.reaction = null;
  if (fields.clearHour) CLASSIC.restartCount(mind);
}

export const coc6 = defineSystem<Coc6>({
  ...shared,
  id: 'coc6',
  version: 2,
  name: m('coc6.name'),
  summary: m('coc6.summary'),
  sheet,
  horror,
  houseRules,
  regimen,
  override,
  memory,

  newMind: (values) => ({ ...newMind(CLASSIC, values), hour: [], reaction: null, symptom: null }),
  setMind,
  sheetChanged: (situation, previous) => setMind(situation, overrideForSheet(CLASSIC, situation, previous)),

  steps: [...shared.steps, ...ONSET_STEPS],
  actions: [...shared.actions, ...SYMPTOM_ACTIONS, scarAction('mark', m('mark.add'), m('mark.add.name'))],

  untilDue: (situation) =>
    Math.min(shared.untilDue(situation), untilTime(hourOf(situation.mind).until, situation.now)),
  passTime(turn, seconds) {
    forgetOldLosses(turn);
    shared.passTime(turn, seconds);
  },
  fleeting: [
    {
      id: 'insanity',
      count: ({ mind }) => Number(mind.insanity === 'temporary'),
      end: (turn) => recover(CLASSIC, turn, 'scene'),
    },
  ],

  card,
  disorderTables: () => [SYMPTOMS],
  horrors: STARTER_HORRORS,
  imports,
  demoParty: [
    { name: 'Prof. Ambrose Keel', sheet: { pow: 13, int: 17, san: 58, mythos: 7 } },
    { name: 'Odile Farrant', sheet: { pow: 15, int: 14 } },
    { name: 'Captain Ravi Menon', sheet: { pow: 12, int: 11, san: 52 } },
    { name: 'Birdie Calloway', sheet: { pow: 9, int: 13 } },
  ],
});
