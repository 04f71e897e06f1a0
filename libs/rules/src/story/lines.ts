import type { Chose, Line, Noted, Rolled, RollLine, Told } from '@brink/events';
import { m } from '../table/messages.ts';
import { labelFor, type Lens, showsWorking, UNNAMED, wordFor } from '../table/secrets/lens.ts';
import { diceFor, modifiersFor, targetFor } from '../views/working.ts';
import { visibleParams } from '../words/redact.ts';

function answeredLine(
  event: Rolled | Chose,
  lens: Lens,
  label: string,
  outcome: string,
): Omit<RollLine, 'kind'> {
  const { action, character, name, at, step, occurrence } = event;
  const line: Omit<RollLine, 'kind'> = {
    action,
    character,
    name,
    at,
    tone: event.type === 'rolled' ? event.tone : 'plain',
    label,
    outcome,
  };
  if (lens.level === 'keeper') line.roll = { action, character, step, occurrence };
  if (event.supplied) line.supplied = true;
  return line;
}

function rollLine(event: Rolled, lens: Lens): RollLine {
  const { name } = event;
  const unnamed = event.disorder && !lens.disorders;
  const label = labelFor(lens, unnamed ? UNNAMED : event.label, name, m('hidden.roll'));
  const outcome = labelFor(lens, unnamed ? m('hidden.outcome') : event.outcome, name, m('hidden.outcome'));
  const line: RollLine = { kind: 'roll', ...answeredLine(event, lens, label, outcome) };
  if (unnamed) return line;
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

function noteLine(event: Noted, lens: Lens): Line | null {
  const { action, character, name, at, tone } = event;
  const text = wordFor(lens, event.fact, name);
  if (text === null) return null;
  const fact = lens.level === 'keeper' ? event.fact : visibleParams(event.fact, lens);
  const line: Line = { kind: 'note', action, character, name, at, tone, text, fact };
  if (event.mark) line.mark = event.mark;
  return line;
}

/** One event as a viewer who is in its audience may see it. */
export function lineFor(event: Told, usual: Lens): Line | null {
  const guarded =
    (event.guarded && usual.level !== 'keeper') ||
    (event.type === 'rolled' && !showsWorking(usual, event.modifiers));
  const lens = guarded ? { ...usual, numbers: false, allNumbers: false } : usual;
  if (event.type === 'rolled') return rollLine(event, lens);
  if (event.disorder && !lens.disorders) return null;
  if (event.type === 'noted') return noteLine(event, lens);
  const [label, outcome] = [wordFor(lens, event.label, event.name), wordFor(lens, event.outcome, event.name)];
  return label === null || outcome === null
    ? null
    : { kind: 'choice', ...answeredLine(event, lens, label, outcome) };
}
