import type { ValuesOf } from '../../api/form.ts';
import type { Situation } from '../../api/steps.ts';
import { defineSystem } from '../../api/system.ts';
import { MOST_SAN } from '../percentile/insanity.ts';
import { newMind, overrideForSheet, overrideMind } from '../percentile/mind.ts';
import { sharedRules } from '../percentile/rules.ts';
import { namingAction, scarAction } from '../percentile/scars.ts';
import { STARTER_HORRORS } from '../percentile/starter-horrors.ts';
import { BOUTS_IN_COMPANY, BOUTS_IN_SUMMARY } from './bout-tables.ts';
import { BOUT_ACTIONS, BOUT_STEPS, endBout, keepBoutTimed, untilBoutEnds } from './bout.ts';
import { card } from './card.ts';
import { DELUSION_ACTIONS, realityRoll } from './delusions.ts';
import { developmentPhase } from './development.ts';
import { followSan, losses, SEVENTH, temporaryHours } from './edition.ts';
import { imports } from './imports.ts';
import { involuntaryAction } from './involuntary-action.ts';
import { m } from './messages.ts';
import { passRecovery, RECOVERY_ACTIONS, RECOVERY_STEPS, untilRecovery } from './recovery.ts';
import { type Coc7, horror, houseRules, memory, override, regimen, sheet } from './types.ts';

const shared = sharedRules(SEVENTH, losses);

function setMind(situation: Situation<Coc7>, fields: Partial<ValuesOf<typeof override>>): void {
  const { mind } = situation;
  const unscathed = !mind.lostToday;
  overrideMind(SEVENTH, situation, fields);
  mind.lostToday = fields.lostToday ?? mind.lostToday;
  followSan(mind);
  if (unscathed && fields.san !== undefined) mind.dayStartSan = Math.min(MOST_SAN, mind.san + mind.lostToday);
  mind.dayStartSan = fields.dayStartSan ?? mind.dayStartSan;
  mind.hardened = fields.hardened ?? (mind.hardened || mind.mythos > mind.san);
}

export const coc7 = defineSystem<Coc7>({
  ...shared,
  id: 'coc7',
  version: 2,
  name: m('coc7.name'),
  summary: m('coc7.summary'),
  sheet,
  horror,
  houseRules,
  regimen,
  override,
  memory,

  newMind(values) {
    const mind = newMind(SEVENTH, values);
    return {
      ...mind,
      dayStartSan: mind.san,
      lostToday: 0,
      hardened: mind.mythos > mind.san,
      bout: null,
      delusions: [],
      rested: 0,
      careServed: 0,
      careForfeit: false,
      selfHelpFrom: 0,
    };
  },
  setMind,
  sheetChanged: (situation, previous) => setMind(situation, overrideForSheet(SEVENTH, situation, previous)),

  steps: [...shared.steps, involuntaryAction, temporaryHours, realityRoll, ...BOUT_STEPS, ...RECOVERY_STEPS],
  actions: [
    ...BOUT_ACTIONS,
    ...DELUSION_ACTIONS,
    ...RECOVERY_ACTIONS,
    scarAction('phobia', m('coc7.add-phobia'), m('coc7.add-phobia.name')),
    scarAction('mania', m('coc7.add-mania'), m('coc7.add-mania.name')),
    namingAction('phobia', m('bout.name-phobia'), m('coc7.add-phobia.name')),
    namingAction('mania', m('bout.name-mania'), m('coc7.add-mania.name')),
    developmentPhase,
    ...shared.actions,
  ],

  untilDue: (situation) =>
    situation.mind.bout?.until === null
      ? 0
      : Math.min(shared.untilDue(situation), untilBoutEnds(situation), untilRecovery(situation.mind)),
  passTime(turn, seconds) {
    // Recovery goes first, so that the time spent in a bout is not taken for rest.
    passRecovery(turn, seconds);
    if (untilBoutEnds(turn) === 0) endBout(turn);
    shared.passTime(turn, seconds);
    keepBoutTimed(turn);
  },
  fleeting: [{ id: 'bout', count: ({ mind }) => Number(mind.bout?.summary === false), end: endBout }],
  daily: { isCounting: ({ mind }) => mind.lostToday > 0, restart: ({ mind }) => SEVENTH.restartCount(mind) },

  card,
  disorderTables: () => [BOUTS_IN_COMPANY, BOUTS_IN_SUMMARY],
  horrors: STARTER_HORRORS,
  imports,
  demoParty: [
    { name: 'Dr. Imogen Thale', sheet: { pow: 70, int: 85, san: 66, mythos: 4 } },
    { name: 'Father Anselm Okoro', sheet: { pow: 80, int: 60 } },
    { name: 'Lottie Marsh-Vane', sheet: { pow: 55, int: 70 } },
    { name: 'Sgt. Tomas Brandt', sheet: { pow: 50, int: 45, san: 41 } },
    { name: 'Wen Shuyi', sheet: { pow: 60, int: 75, san: 48, mythos: 12 } },
  ],
});
