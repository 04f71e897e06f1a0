import { field, form, withDefault } from '../../api/form.ts';
import type { Step } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { parseDice } from '../../dice/notation.ts';
import { forgetCreatures } from './creatures.ts';
import type { Edition, Percentile } from './edition.ts';
import { gain, gainStep } from './gain.ts';
import { ceilingOf, isPassing, learnMythos, MOST_SAN, recover } from './insanity.ts';
import { m } from './messages.ts';
import { liftScar } from './scars.ts';

const MASTERY = parseDice('2D6');
const SAN_ON_RELEASE = 10;

export function actionsIn<P extends Percentile>(
  edition: Edition<P>,
): { steps: Step<P>[]; actions: Action<P>[] } {
  const awardGain = gainStep(edition, 'award');
  const masteryGain = gainStep(edition, 'mastery');

  const award: Action<P, { dice: string }> = {
    id: 'award',
    label: m('coc.award'),
    hint: m('coc.award.hint'),
    by: 'keeper',
    params: form({ dice: withDefault(field.dice(m('coc.award.dice')), '1D6') }),
    play: (turn, { dice }) => gain(turn, awardGain, parseDice(dice)),
  };

  const mastery: Action<P> = {
    id: 'mastery',
    label: m('coc.mastery'),
    hint: m('coc.mastery.hint'),
    by: 'keeper',
    params: form({}),
    play: (turn) => gain(turn, masteryGain, MASTERY),
  };

  const learn: Action<P, { points: number }> = {
    id: 'learn-mythos',
    label: m('coc.learn'),
    hint: m('coc.learn.hint'),
    by: 'keeper',
    params: form({ points: withDefault(field.integer(m('coc.learn.points'), 1, MOST_SAN), 1) }),
    play: (turn, { points }) => learnMythos(edition, turn, points),
  };

  const cure: Action<P> = {
    id: 'recover',
    label: m('coc.recover'),
    hint: m('coc.recover.hint'),
    by: 'keeper',
    params: form({}),
    applies: ({ mind }) => isPassing(mind),
    play: (turn) => recover(edition, turn, 'keeper'),
  };

  const release: Action<P, { san: number }> = {
    id: 'release',
    label: m('coc.release'),
    by: 'keeper',
    whenOut: true,
    params: form({ san: withDefault(field.integer(m('coc.release.san'), 1, MOST_SAN), SAN_ON_RELEASE) }),
    applies: ({ mind }) => mind.insanity === 'permanent',
    barred({ mind, now }) {
      if (mind.insanity !== 'permanent') return null;
      if (!ceilingOf(mind)) return m('coc.release.never');
      const wait = (mind.until ?? now) - now;
      return wait > 0 ? m('coc.release.too-soon', { wait }) : null;
    },
    play(turn, { san }) {
      turn.mind.san = Math.min(san, ceilingOf(turn.mind));
      recover(edition, turn, 'release');
    },
  };

  return {
    steps: [awardGain, masteryGain],
    actions: [award, mastery, learn, cure, release, forgetCreatures, liftScar],
  };
}
