import { traitCheck } from '../savage/trait-check.ts';
import { ownRollModifier } from './disorder-effects.ts';
import { m } from './messages.ts';
import { type Anguish, type AnguishTurn, isLost, stacksOf } from './mind.ts';
import { rollOf } from './traits.ts';

const episodeRoll = traitCheck<Anguish>({
  name: 'psychotic-episode',
  skipInOdds: true,
  disorder: true,
  roll(investigator) {
    const { mind } = investigator;
    const stacks = stacksOf(mind, 'psychotic-episodes');
    if (stacks === 0 || mind.unconscious || isLost(mind)) return null;
    return rollOf(investigator, 'spirit', {
      label: m('roll.episode'),
      detail: m('roll.episode.detail'),
      modifiers: [ownRollModifier('psychotic-episodes', stacks)],
      noReroll: mind.shaken,
    });
  },
  settle(turn, _, { successes }) {
    if (successes) return turn.say(m('episode.resisted'));
    turn.mind.shaken = true;
    turn.say(m('episode.suffered'));
  },
});

/** Call it once a Resilience roll's own steps are queued: they come first, and a disorder that they bring is too late. */
export function riskEpisode(turn: AnguishTurn): void {
  if (stacksOf(turn.mind, 'psychotic-episodes') > 0) turn.next(episodeRoll, null);
}

export const EPISODE_STEPS = episodeRoll.steps;
