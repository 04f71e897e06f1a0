import type { RollStep, Verdict } from '../../api/steps.ts';
import { amountOf, greatest } from '../../dice/amount.ts';
import { parseDice } from '../../dice/notation.ts';
import { sufferMadness } from './madness.ts';
import { m } from './messages.ts';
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
  if (anguish < sanity) return { value: 'none', outcome: m('withstood'), tone: 'good' };
  const levels = Math.max(Math.floor((anguish - sanity) / ANGUISH_PER_LEVEL), shaken ? 1 : 0);
  return levels > 0
    ? { value: levels, outcome: m('madness'), tone: 'dire' }
    : { value: 'shaken', outcome: m('shaken'), tone: 'bad' };
}

function suffer(turn: AnguishTurn, { cause }: Blow, harm: Harm): void {
  if (harm === 'none') turn.say(m('anguish.withstood'));
  else if (harm === 'shaken') {
    turn.mind.shaken = true;
    turn.say(m('shaken.began'));
  } else sufferMadness(turn, harm, cause);
}

export function anguishRoll(name: string): RollStep<Anguish, Blow, Harm> {
  return {
    name,
    compulsory: true,
    ask: ({ mind, houseRules }, { anguish }) => ({
      label: m('anguish'),
      detail: mind.shaken ? m('anguish.detail.shaken') : m('anguish.detail'),
      ...amountOf(parseDice(anguish), houseRules.anguishAces),
      target: { value: mind.sanity - 1, passes: 'atMost', label: m('under-sanity', { sanity: mind.sanity }) },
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
  turn.say(m('anguish.taken', { amount, sanity: turn.mind.sanity }));
  suffer(turn, blow, judgeAnguish(turn.mind, amount).value);
}
