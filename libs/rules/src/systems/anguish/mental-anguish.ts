import { amountOf, greatest } from '../../dice/amount.ts';
import { parseDice } from '../../dice/notation.ts';
import type { RollStep, Verdict } from '../../api/steps.ts';
import { sufferMadness } from './madness.ts';
import type { Anguish, AnguishTurn, Mind } from './mind.ts';

const ANGUISH_PER_LEVEL = 4;

export interface Blow {
  /** Dice notation. */
  anguish: string;
  cause: string;
}

/** Levels of madness, or something less. */
type Harm = number | 'shaken' | 'none';

function judgeAnguish({ sanity, shaken }: Mind, anguish: number): Verdict<Harm> {
  if (anguish < sanity) return { value: 'none', outcome: 'Withstood', tone: 'good' };
  const levels = Math.max(Math.floor((anguish - sanity) / ANGUISH_PER_LEVEL), shaken ? 1 : 0);
  return levels > 0
    ? { value: levels, outcome: 'Madness', tone: 'dire' }
    : { value: 'shaken', outcome: 'Shaken', tone: 'bad' };
}

function suffer(turn: AnguishTurn, { cause }: Blow, harm: Harm): void {
  if (harm === 'none') turn.say({ text: `${turn.name}'s Sanity holds.`, tone: 'good' });
  else if (harm === 'shaken') {
    turn.mind.shaken = true;
    turn.say({ text: `${turn.name} is Shaken.`, tone: 'bad' });
  } else sufferMadness(turn, harm, cause);
}

export function anguishRoll(name: string): RollStep<Anguish, Blow, Harm> {
  return {
    name,
    ask: ({ mind, houseRules }, { anguish }) => ({
      label: 'Mental Anguish',
      detail: mind.shaken
        ? 'Low is good. Already Shaken: reaching Sanity means madness.'
        : 'Low is good. Reaching Sanity Shakes, and each full four beyond it is a level of madness.',
      ...amountOf(parseDice(anguish), houseRules.anguishAces),
      target: { value: mind.sanity - 1, passes: 'atMost', label: `under Sanity ${mind.sanity}` },
      judge: ({ total }) => judgeAnguish(mind, total),
    }),
    rolled: suffer,
  };
}

/** A flat amount needs no roll. */
export function inflictAnguish(turn: AnguishTurn, roll: RollStep<Anguish, Blow, Harm>, blow: Blow): void {
  const dice = parseDice(blow.anguish);
  if (dice.dice.length > 0) return turn.next(roll, blow);
  const amount = greatest(dice);
  turn.say({
    text: `${turn.name} takes ${amount} Mental Anguish, against Sanity ${turn.mind.sanity}.`,
    inWords: `${turn.name} takes Mental Anguish.`,
  });
  suffer(turn, blow, judgeAnguish(turn.mind, amount).value);
}
