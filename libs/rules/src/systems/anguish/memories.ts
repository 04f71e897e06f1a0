import type { ChoiceStep } from '../../api/steps.ts';
import { sentences } from '../../words/phrases.ts';
import { ownRollModifier } from './disorder-effects.ts';
import { m } from './messages.ts';
import type { Anguish, Mind, Stack } from './mind.ts';
import { alikeMemories } from './stacks.ts';
import { broughtOnBy } from './stored-names.ts';

const UNRELATED = 'new';

/** A further Amnesia is of an unrelated event, until the Keeper says otherwise. */
export function setApart(mind: Mind, stack: Stack): void {
  const others = mind.stacks.filter((other) => other.id === 'amnesia' && other !== stack);
  stack.subject = Math.max(-1, ...others.map(({ subject }) => subject)) + 1;
}

const olderMemories = (mind: Mind, newest: number): [number, Stack[]][] =>
  [...alikeMemories(mind)].filter(([subject]) => subject !== newest);

export const stackAmnesia: ChoiceStep<Anguish, number> = {
  name: 'amnesia.stack',
  compulsory: true,
  skipInOdds: true,
  disorder: true,
  ask({ mind }, newest) {
    // A label goes into the log, so the causes, which may be hidden horrors, are in the details.
    const alike = olderMemories(mind, newest).map(([subject, stacks]) => ({
      id: `alike-${subject}`,
      label: m('memory.alike'),
      detail: sentences(
        broughtOnBy(stacks),
        m('memory.alike.detail', { modifier: ownRollModifier('amnesia', stacks.length + 1).value }),
      ),
    }));
    if (alike.length === 0) return null;
    const options = [{ id: UNRELATED, label: m('memory.unrelated') }, ...alike];
    return { label: m('ask.alike'), by: 'keeper', options, auto: UNRELATED };
  },
  chose(turn, newest, choice) {
    const { mind } = turn;
    const older = olderMemories(mind, newest).find(([subject]) => choice === `alike-${subject}`);
    if (!older) return;
    for (const stack of alikeMemories(mind).get(newest) ?? []) stack.subject = older[0];
    turn.say(m('amnesia.deepened'));
  },
};
