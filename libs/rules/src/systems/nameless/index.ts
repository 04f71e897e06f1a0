import { defineSystem } from '../../api/system.ts';
import { bennyActions } from '../savage/bennies.ts';
import { woundsAction } from '../savage/body.ts';
import { card, gauge, visibleMind } from './card.ts';
import { horror, houseRules, regimen, sheet } from './forms.ts';
import { addHindrance, removeHindrance, rollHindrance } from './hindrances.ts';
import { imports } from './imports.ts';
import { insanityTable } from './insanity-table.ts';
import { isInsane, type Nameless, newMind } from './mind.ts';
import { override, setMind, sheetChanged } from './override.ts';
import { passTime, RECOVERY_STEPS, untilDue, victory } from './recovery.ts';
import { faceIncident } from './sanity-roll.ts';
import { DEMO_PARTY, INCIDENTS } from './starters.ts';

export const nameless = defineSystem<Nameless>({
  id: 'nameless',
  version: 1,
  name: 'The Sanity Die',
  game: 'Savage Worlds (Nameless Things)',
  summary:
    'Sanity is an attribute die. Failures leave hindrances, and every natural one makes the die smaller.',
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
  endScene(turn) {
    if (turn.mind.rattled && !isInsane(turn.mind))
      turn.say({ text: `${turn.name} is no longer Rattled.`, tone: 'good' });
    turn.mind.rattled = false;
  },
  startSession({ mind, sheet: { bennies } }) {
    mind.bennies = bennies;
  },
  outOfPlay: ({ mind }) => (isInsane(mind) ? 'is indefinitely insane' : null),
  gauge,
  card,
  visibleMind,
  outcomes: [
    { id: 'hindrance', label: 'Hindrance', detail: 'Fails, and rolls on the Insanity table.' },
    { id: 'rankLost', label: 'Rank lost', detail: 'A natural one on the Sanity die.' },
    { id: 'insane', label: 'Insane', detail: 'Sanity drops below d4.' },
  ],
  disorderTables: (rules) => [insanityTable(rules.insanityTable)],
  horrors: INCIDENTS,
  exampleLine: 'the thing in the well -2',
  imports,
  demoParty: DEMO_PARTY,
});
