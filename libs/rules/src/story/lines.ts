import type { Chose, Line, Noted, Rolled, RollLine } from '@brink/events';
import { m } from '../table/messages.ts';
import { labelFor, type Lens, showsWorking, UNNAMED, wordFor } from '../table/secrets/lens.ts';
import { diceFor, modifiersFor, targetFor } from '../views/working.ts';

export type Told = Rolled | Chose | Noted;

const identity = ({ action, character, step, occurrence }: Rolled | Chose): RollLine['roll'] => ({
  action,
  character,
  step,
  occurrence,
});

function rollLine(event: Rolled, lens: Lens): RollLine {
  const { character, name, at, tone } = event;
  const label = labelFor(lens, event.label, name, m('hidden.roll'));
  const outcome = labelFor(lens, event.outcome, name, m('hidden.outcome'));
  const line: RollLine = { kind: 'roll', character, name, at, tone, label, outcome };
  if (lens.level === 'keeper') line.roll = identity(event);
  if (event.entered) line.entered = true;
  if (event.again) line.again = true;
  if (!lens.numbers) return line;
  line.dice = diceFor(event.dice, lens, name);
  line.reading = event.reading;
  line.modifiers = modifiersFor(event.modifiers, lens, name);
  line.total = event.total;
  if (event.target) line.target = targetFor(event.target, lens, name);
  return line;
}

/** One event as a viewer who is in its audience may see it. */
export function lineFor(event: Told, usual: Lens): Line | null {
  const { character, name, at } = event;
  const guarded =
    (event.guarded && usual.level !== 'keeper') ||
    (event.type === 'rolled' && !showsWorking(usual, event.modifiers));
  const lens = guarded ? { ...usual, numbers: false, allNumbers: false } : usual;
  if (event.type === 'rolled')
    return event.disorder && !lens.disorders
      ? {
          kind: 'roll',
          character,
          name,
          at,
          tone: event.tone,
          label: labelFor(lens, UNNAMED, name),
          outcome: labelFor(lens, m('hidden.outcome'), name),
        }
      : rollLine(event, lens);
  if (event.disorder && !lens.disorders) return null;
  if (event.type === 'chose') {
    const [label, outcome] = [wordFor(lens, event.label, name), wordFor(lens, event.outcome, name)];
    if (label === null || outcome === null) return null;
    return {
      kind: 'choice',
      character,
      name,
      at,
      tone: 'plain',
      label,
      outcome,
      ...(lens.level === 'keeper' && { roll: identity(event) }),
    };
  }
  const text = (!lens.numbers && event.inWords) || wordFor(lens, event.text, name);
  if (text === null) return null;
  const line: Line = { kind: 'note', character, name, at, tone: event.tone, text };
  if (event.mark) line.mark = event.mark;
  return line;
}
