import { defineSystem } from '../../api/system.ts';
import { bennyActions } from '../savage/bennies.ts';
import { woundsAction } from '../savage/body.ts';
import { card, gauge, visibleMind } from './card.ts';
import { horror, houseRules, regimen, sheet } from './forms.ts';
import { addHindrance, removeHindrance, rollHindrance } from './hindrances.ts';
import { imports } from './imports.ts';
import { insanityTable } from './insanity-table.ts';
import { m } from './messages.ts';
import { isInsane, type Nameless, newMind } from './mind.ts';
import { override, setMind, sheetChanged } from './override.ts';
import { passTime, RECOVERY_STEPS, untilDue, victory } from './recovery.ts';
import { faceIncident } from './sanity-roll.ts';
import { DEMO_PARTY, INCIDENTS } from './starters.ts';

export const nameless = defineSystem<Nameless>({
  id: 'nameless',
  version: 2,
  name: m('nameless.name'),
  game: m('nameless.game'),
  summary: m('nameless.summary'),
  sheet,
  horror,
  houseRules,
  regimen,
  override,
  newMind,
  setMind,
  sheetChanged,
  steps: [...faceIncident.steps, rollHindrance, ...RECOVERY_STEPS],
  actions: [
    woundsAction<Nameless>(),
    ...bennyActions<Nameless>(() => true),
    victory,
    addHindrance,
    removeHindrance,
  ],
  face: (turn, incident) => turn.next(faceIncident, incident),
  untilDue,
  passTime,
  fleeting: [
    {
      id: 'rattled',
      count: ({ mind }) => Number(mind.rattled),
      end(turn) {
        if (!isInsane(turn.mind)) turn.say(m('rattled.ended'));
        turn.mind.rattled = false;
      },
    },
  ],
  startSession({ mind, sheet: { bennies } }) {
    mind.bennies = bennies;
  },
  outOfPlay: ({ mind }) => (isInsane(mind) ? m('nameless.out') : null),
  gauge,
  card,
  visibleMind,
  outcomes: [
    { id: 'hindrance', label: m('nameless.hindrance'), detail: m('nameless.odds.hindrance.detail') },
    { id: 'rankLost', label: m('nameless.odds.rank-lost'), detail: m('nameless.odds.rank-lost.detail') },
    { id: 'insane', label: m('nameless.odds.insane'), detail: m('nameless.odds.insane.detail') },
  ],
  disorderTables: (rules) => [insanityTable(rules.insanityTable)],
  horrors: INCIDENTS,
  exampleLine: m('nameless.example'),
  imports,
  demoParty: DEMO_PARTY,
});
