import { defineSystem } from '../../api/system.ts';
import { bennyActions } from '../savage/bennies.ts';
import { woundsAction } from '../savage/body.ts';
import { AMNESIA_STEPS, remind } from './amnesia.ts';
import { card, gauge, outOfPlay, visibleMind } from './card.ts';
import { meetOneFear, setCircumstances } from './circumstances.ts';
import { FLEETING, passTime, startSession, untilDue } from './clock.ts';
import { addDisorder, cure, removeDisorder } from './disorder-actions.ts';
import { DISORDER_TABLE } from './disorders.ts';
import { EXTRA_STEPS, longTermCare } from './extras.ts';
import { FIXATION_STEPS } from './fixations.ts';
import { horror, houseRules, regimen, sheet } from './forms.ts';
import { imports } from './imports.ts';
import { INSANITY_STEPS } from './insanity.ts';
import { MADNESS_STEPS } from './madness.ts';
import { m } from './messages.ts';
import { type Anguish, newMind } from './mind.ts';
import { fallAsleep, fitNightmaresToFatigue, sleep, SLEEP_STEPS } from './night-terrors.ts';
import { memory, override, setMind, sheetChanged } from './override.ts';
import { PLAIN_ROLL_STEPS, rollTrait } from './plain-roll.ts';
import { EPISODE_STEPS } from './psychotic-episodes.ts';
import { recuperate } from './recuperation.ts';
import { face, RESILIENCE_STEPS } from './resilience.ts';
import { SHAKEN_STEPS, steady, steadyWithBenny } from './shaken.ts';
import { DEMO_PARTY, EXTRA, HORRORS } from './starters.ts';
import { treat, TREATMENT_STEPS } from './treatment.ts';
import { revive, WAKING_STEPS } from './waking.ts';

export const anguish = defineSystem<Anguish>({
  id: 'anguish',
  version: 2,
  name: m('anguish'),
  game: m('anguish.game'),
  summary: m('anguish.summary'),
  sheet,
  horror,
  houseRules,
  regimen,
  override,
  memory,
  newMind,
  setMind,
  sheetChanged,
  steps: [
    ...RESILIENCE_STEPS,
    ...MADNESS_STEPS,
    ...INSANITY_STEPS,
    ...FIXATION_STEPS,
    ...EPISODE_STEPS,
    ...AMNESIA_STEPS,
    ...SLEEP_STEPS,
    ...SHAKEN_STEPS,
    ...TREATMENT_STEPS,
    ...WAKING_STEPS,
    ...EXTRA_STEPS,
    ...PLAIN_ROLL_STEPS,
    ...recuperate.steps,
  ],
  actions: [
    steady,
    steadyWithBenny,
    treat,
    rollTrait,
    sleep,
    setCircumstances,
    meetOneFear,
    revive,
    woundsAction<Anguish>(fitNightmaresToFatigue),
    ...bennyActions<Anguish>((investigator) => investigator.sheet.wildCard),
    remind,
    cure,
    longTermCare,
    addDisorder,
    removeDisorder,
  ],
  face,
  untilDue,
  passTime,
  fleeting: FLEETING,
  fallAsleep,
  startSession,
  outOfPlay,
  gauge,
  card,
  visibleMind,
  outcomes: [
    { id: 'madness', label: m('madness'), detail: m('anguish.odds.madness.detail') },
    { id: 'insane', label: m('anguish.odds.insane'), detail: m('anguish.odds.insane.detail') },
  ],
  disorderTables: () => [DISORDER_TABLE],
  horrors: HORRORS,
  exampleLine: m('anguish.example', { dice: '2d6 -1' }),
  imports,
  demoParty: DEMO_PARTY,
  extra: EXTRA,
});
