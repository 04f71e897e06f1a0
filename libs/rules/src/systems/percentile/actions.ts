import { parseDice } from '../../dice/notation.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { Action } from '../../api/system.ts';
import { describeSpan } from '../../words/time.ts';
import type { Edition, Percentile } from './edition.ts';
import { gain, gainStep } from './gain.ts';
import { ceilingOf, isPassing, learnMythos, MOST_SAN, recover } from './insanity.ts';
import { liftScar } from './scars.ts';

const MASTERY = parseDice('2D6');
const SAN_ON_RELEASE = 10;

const awardGain = gainStep('award');
const masteryGain = gainStep('mastery');

export const ACTION_STEPS = [awardGain, masteryGain];

const award: Action<Percentile, { dice: string }> = {
  id: 'award',
  label: 'Award Sanity',
  hint: 'For a scenario seen through.',
  by: 'keeper',
  params: form({ dice: withDefault(field.dice('SAN regained'), '1D6') }),
  play: (turn, { dice }) => gain(turn, awardGain, parseDice(dice)),
};

const mastery: Action<Percentile> = {
  id: 'mastery',
  label: 'A skill mastered',
  hint: 'A skill has reached 90%, which gives back 2D6 SAN.',
  by: 'keeper',
  params: form({}),
  play: (turn) => gain(turn, masteryGain, MASTERY),
};

const forgetCreatures: Action<Percentile> = {
  id: 'forget-creatures',
  label: 'Let old horrors fade',
  hint: 'Between scenarios: every creature can cost its full loss again.',
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.familiar.length > 0,
  play(turn) {
    turn.mind.familiar = [];
    turn.say(`Time dulls ${turn.name}'s memories. What was familiar will be terrible again.`);
  },
};

export function actionsIn<P extends Percentile>(edition: Edition<P>): Action<P>[] {
  const learn: Action<P, { points: number }> = {
    id: 'learn-mythos',
    label: 'Raise Cthulhu Mythos',
    hint: 'As from a tome. The most SAN they can hold falls by as much.',
    by: 'keeper',
    params: form({ points: withDefault(field.integer('Points', 1, MOST_SAN), 1) }),
    play: (turn, { points }) => learnMythos(edition, turn, points),
  };

  const cure: Action<P> = {
    id: 'recover',
    label: 'End the insanity',
    hint: 'When the story says that it has passed.',
    by: 'keeper',
    params: form({}),
    applies: ({ mind }) => isPassing(mind),
    play: (turn) => recover(edition, turn, 'comes back from the brink. The insanity is over.'),
  };

  const release: Action<P, { san: number }> = {
    id: 'release',
    label: 'Release from the asylum',
    by: 'keeper',
    whenOut: true,
    params: form({ san: withDefault(field.integer('SAN on release', 1, MOST_SAN), SAN_ON_RELEASE) }),
    applies: ({ mind }) => mind.insanity === 'permanent',
    barred({ mind, now }) {
      if (mind.insanity !== 'permanent') return null;
      if (!ceilingOf(mind)) return 'They know too much of the Mythos ever to hold any SAN.';
      const wait = (mind.until ?? now) - now;
      return wait > 0 ? `A year must pass first: ${describeSpan(wait)} to go.` : null;
    },
    play(turn, { san }) {
      turn.mind.san = Math.min(san, ceilingOf(turn.mind));
      recover(edition, turn, 'walks out of the asylum gates, frail but free.');
    },
  };

  return [award, mastery, learn, cure, release, forgetCreatures, liftScar];
}
