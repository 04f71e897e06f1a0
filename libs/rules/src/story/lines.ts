import type { Chose, Line, Noted, Rolled, RollLine } from '@brink/events';
import { hasNumber, type Lens, showsWorking, UNNAMED } from '../table/secrets/lens.ts';
import { modifiersFor } from '../views/prompt.ts';

export type Told = Rolled | Chose | Noted;

const identity = ({ action, character, step, occurrence }: Rolled | Chose): RollLine['roll'] => ({
  action,
  character,
  step,
  occurrence,
});

function rollLine(event: Rolled, lens: Lens, numbers: boolean): RollLine {
  const { character, name, at, tone, label, outcome } = event;
  const line: RollLine = { kind: 'roll', character, name, at, tone, label, outcome };
  if (lens.level === 'keeper') line.roll = identity(event);
  if (event.entered) line.entered = true;
  if (event.again) line.again = true;
  if (numbers) {
    line.dice = event.dice;
    line.reading = event.reading;
    line.modifiers = modifiersFor(event.modifiers, lens);
    line.total = event.total;
    if (event.target) line.target = event.target;
  } else {
    if (hasNumber(label, name)) line.label = 'A roll';
    if (hasNumber(outcome, name)) line.outcome = 'Rolled';
  }
  return line;
}

/** One event as a viewer who is in its audience may see it. */
export function lineFor(event: Told, lens: Lens): Line | null {
  const { character, name, at } = event;
  const numbers = lens.numbers && (lens.level === 'keeper' || !event.guarded);
  if (event.disorder && !lens.disorders) {
    return event.type === 'rolled'
      ? { kind: 'roll', character, name, at, tone: event.tone, label: UNNAMED, outcome: 'Rolled' }
      : null;
  }
  if (event.type === 'rolled') return rollLine(event, lens, numbers && showsWorking(lens, event.modifiers));
  if (event.type === 'chose') {
    const { label, outcome } = event;
    if (!numbers && hasNumber(label + outcome, name)) return null;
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
  const text = numbers ? event.text : (event.inWords ?? (hasNumber(event.text, name) ? null : event.text));
  if (text === null) return null;
  const line: Line = { kind: 'note', character, name, at, tone: event.tone, text };
  if (event.mark) line.mark = event.mark;
  return line;
}
