import type { Message, OptionRule } from '@brink/events';
import { DECLINE, type Roll, type RollStep, type Situation, type Turn } from '../../api/steps.ts';
import { spendBenny } from './bennies.ts';
import { m } from './messages.ts';
import { couldBeBettered, isBetter, type TraitResult, type TraitRoll, traitRoll } from './trait-roll.ts';
import type { SavageTypes } from './types.ts';

export interface TraitCheckRule<P extends SavageTypes, Args> {
  name: string;
  skipInOdds?: boolean;
  compulsory?: boolean;
  disorder?: boolean;
  /** Null when there is no longer anything to roll for. */
  roll(situation: Situation<P>, args: Args): TraitRoll | null;
  /** Called once, with the result that stands after any bennies. */
  settle(turn: Turn<P>, args: Args, result: TraitResult): void;
  /** What letting this result stand would cost, told beside the choice to keep it. */
  cost?(situation: Situation<P>, args: Args, result: TraitResult): Message | undefined;
  /** Makes the roll optional. `auto` takes it unless it costs a benny. */
  offer?: { declineLabel: Message; costsBenny?: boolean; declined?(turn: Turn<P>, args: Args): void };
}

interface Kept<Args> {
  args: Args;
  result: TraitResult;
}

/** The step that makes a trait roll. `steps` has it and its benny reroll, for the system's list. */
export interface TraitCheck<P extends SavageTypes, Args> extends RollStep<P, Args, TraitResult> {
  steps: RollStep<P, unknown>[];
}

function optionalRoll(
  roll: TraitRoll,
  decline: Omit<OptionRule, 'id'>,
  costsBenny = false,
): Roll<TraitResult> {
  return {
    options: [{ id: DECLINE, ...decline }],
    auto: costsBenny ? DECLINE : undefined,
    ...traitRoll(roll),
  };
}

function mayReroll({ mind, houseRules }: Situation<SavageTypes>, result: TraitResult): boolean {
  return (
    mind.bennies > 0 && houseRules.bennyRerolls && (!result.critical || houseRules.rerollCriticalFailures)
  );
}

export function traitCheck<P extends SavageTypes, Args = null>(
  rule: TraitCheckRule<P, Args>,
): TraitCheck<P, Args> {
  const { name, skipInOdds, compulsory, disorder, offer } = rule;

  function rerollOrSettle(turn: Turn<P>, args: Args, result: TraitResult): void {
    const roll = mayReroll(turn, result) && rule.roll(turn, args);
    if (roll && couldBeBettered(roll, result)) turn.next(reroll, { args, result });
    else rule.settle(turn, args, result);
  }

  const reroll: RollStep<P, Kept<Args>, TraitResult> = {
    name: `${name}.reroll`,
    skipInOdds,
    disorder,
    ask(situation, { args, result }) {
      const roll = rule.roll(situation, args);
      if (!roll) return null;
      const label = m('reroll', { trait: roll.trait });
      const cost = rule.cost?.(situation, args, result);
      const keep = {
        label: m(result.successes ? 'reroll.keep' : 'reroll.accept'),
        ...(cost && { detail: cost }),
      };
      return optionalRoll({ ...roll, label, detail: m('savage.better-stands') }, keep, true);
    },
    rolled(turn, { args, result }, again) {
      const roll = rule.roll(turn, args);
      if (!roll || !spendBenny(turn)) return rule.settle(turn, args, result);
      const better = isBetter(roll, again, result);
      turn.say(m('benny.rerolled', { better }));
      rerollOrSettle(turn, args, better ? again : result);
    },
    chose: (turn, { args, result }) => rule.settle(turn, args, result),
  };

  const first: RollStep<P, Args, TraitResult> = {
    name,
    skipInOdds,
    compulsory,
    disorder,
    ask(situation, args) {
      const roll = rule.roll(situation, args);
      return (
        roll &&
        (offer ? optionalRoll(roll, { label: offer.declineLabel }, offer.costsBenny) : traitRoll(roll))
      );
    },
    rolled(turn, args, result) {
      if (offer?.costsBenny && !spendBenny(turn)) offer.declined?.(turn, args);
      else rerollOrSettle(turn, args, result);
    },
    chose: (turn, args) => offer?.declined?.(turn, args),
  };

  return { ...first, steps: [first, reroll] };
}
