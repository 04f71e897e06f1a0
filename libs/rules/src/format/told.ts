import type { Audience, Chose, Fact, Message, Noted, Rolled, Told, Tone } from '@brink/events';
import { dequal } from 'dequal';
import { declarationOf, isFact } from '../words/catalogue.ts';
import { packMessage, type Stored, unpackMessage } from './defaults.ts';

/** What a group of facts has in common. It is written only where it differs from the group before. */
export interface Subject {
  character: string | undefined;
  name: string | undefined;
  action: number;
  title: Message | undefined;
  audience: Audience;
  at: number;
}

/** These hold for one group alone. */
const FLAGS = ['disorder', 'guarded', 'confidential', 'copy', 'knownTo'] as const;
const MARKS = ['entered', 'again', 'supplied', 'recordedIn'] as const;

export interface Group extends Stored {
  facts?: Stored[];
}

function carry(from: object, to: object, keys: readonly string[]): void {
  for (const key of keys)
    if ((from as Stored)[key] !== undefined) (to as Stored)[key] = (from as Stored)[key];
}

/** As `{ d100: 85 }`. One that aces has a `!`, and one that is called as its roll is has the label `true`. */
function packDie({ sides, faces, label, aces, subtracted }: Rolled['dice'][number], roll: Message): Stored {
  const stored: Stored = { [`d${sides}${aces ? '!' : ''}`]: faces.length === 1 ? faces[0] : faces };
  if (aces === false) stored.aces = aces;
  if (subtracted !== undefined) stored.subtracted = subtracted;
  if (label) stored.label = dequal(label, roll) || packMessage(label);
  return stored;
}

function unpackDie(stored: Stored, roll: Message): Rolled['dice'][number] {
  const die = { faces: [], sides: 0 } as Rolled['dice'][number];
  for (const key in stored) {
    if (key === 'label') die.label = stored.label === true ? roll : unpackMessage(stored.label);
    else if (key === 'aces' || key === 'subtracted') die[key] = stored[key] as boolean;
    else {
      [die.sides, die.faces] = [parseInt(key.slice(1)), [stored[key] as number].flat()];
      if (key.endsWith('!')) die.aces = true;
    }
  }
  return die;
}

const usualTone = (outcome: Message): Tone =>
  (isFact(outcome) && declarationOf(outcome.type).tone) || 'plain';

/** The total, where it is no more than the dice and modifiers added up. */
function usualTotal({ dice, reading, modifiers }: Rolled): number {
  const shown = dice.map(({ faces }) => faces.reduce((sum, face) => sum + face, 0));
  const read = reading === 'best' ? Math.max(...shown) : shown.reduce((sum, each) => sum + each, 0);
  return modifiers.reduce((sum, { value }) => sum + value, read);
}

function packRoll(roll: Rolled): Stored {
  const stored: Stored = {
    roll: roll.step,
    label: packMessage(roll.label),
    dice: roll.dice.map((die) => packDie(die, roll.label)),
  };
  if (roll.reading !== 'sum') stored.reading = roll.reading;
  if (roll.modifiers.length)
    stored.modifiers = roll.modifiers.map((each) => ({ ...each, cause: packMessage(each.cause) }));
  if (roll.total !== usualTotal(roll)) stored.total = roll.total;
  if (roll.target) {
    stored[roll.target.passes] = roll.target.value;
    if (roll.target.label) stored.against = packMessage(roll.target.label);
  }
  stored.outcome = packMessage(roll.outcome);
  if (roll.tone !== usualTone(roll.outcome)) stored.tone = roll.tone;
  return stored;
}

function packNote({ fact, tone, mark }: Noted): Stored {
  const declared = declarationOf(fact.type);
  return tone === (declared.tone ?? 'plain') && mark === declared.mark ? fact : { fact, tone, mark };
}

function packFact(event: Told): Stored {
  if (event.type === 'noted') return packNote(event);
  const stored =
    event.type === 'rolled'
      ? packRoll(event)
      : {
          choice: event.step,
          label: packMessage(event.label),
          chose: event.choice,
          outcome: packMessage(event.outcome),
        };
  if (event.occurrence) stored.occurrence = event.occurrence;
  carry(event, stored, MARKS);
  return stored;
}

function unpackFact(stored: Stored, { character, name, action, audience, at }: Subject): Told {
  if ('type' in stored || 'fact' in stored) {
    const fact = ('type' in stored ? stored : stored.fact) as Fact;
    const { tone = 'plain', mark } = fact === stored ? declarationOf(fact.type) : stored;
    const note = { type: 'noted', audience, action, character, name, at, fact, tone } as Noted;
    if (mark) note.mark = mark as Noted['mark'];
    return note;
  }
  const { occurrence = 0 } = stored;
  const [label, outcome] = [unpackMessage(stored.label), unpackMessage(stored.outcome)];
  const isRoll = 'roll' in stored;
  const step = isRoll ? stored.roll : stored.choice;
  const event = {
    type: isRoll ? 'rolled' : 'chose',
    audience,
    action,
    character,
    step,
    occurrence,
    name,
    at,
    label,
    outcome,
  } as Rolled | Chose;
  if (event.type === 'chose') event.choice = stored.chose as string | null;
  else {
    event.dice = (stored.dice as Stored[]).map((die) => unpackDie(die, label));
    event.reading = (stored.reading ?? 'sum') as Rolled['reading'];
    event.modifiers = ((stored.modifiers ?? []) as Rolled['modifiers']).map((each) => ({
      ...each,
      cause: unpackMessage(each.cause),
    }));
    event.total = (stored.total as number | undefined) ?? usualTotal(event);
    event.tone = (stored.tone ?? usualTone(outcome)) as Rolled['tone'];
    const passes = 'atMost' in stored ? 'atMost' : 'atLeast';
    if (passes in stored) {
      event.target = { value: stored[passes] as number, passes };
      if (stored.against) event.target.label = unpackMessage(stored.against);
    }
  }
  carry(stored, event, MARKS);
  return event;
}

const sameFlags = (one: Told, other: Told): boolean =>
  FLAGS.every((flag) => (one as Stored)[flag] === (other as Stored)[flag]);

/** Each run of facts with one subject becomes a group. `subject` follows along. */
export function packTold(told: readonly Told[], subject: Subject): Group[] {
  const groups: Group[] = [];
  told.forEach((event, index) => {
    const group: Group = {};
    if (event.character !== subject.character) group.character = subject.character = event.character;
    if (event.name !== subject.name) group.name = subject.name = event.name;
    if (event.action !== subject.action) group.action = subject.action = event.action;
    if (!dequal(event.title, subject.title))
      [subject.title, group.title] = [event.title, event.title ? packMessage(event.title) : null];
    if (event.audience !== subject.audience) group.audience = subject.audience = event.audience;
    if (event.at !== subject.at) group.at = subject.at = event.at;
    const previous = told[index - 1];
    if (previous && sameFlags(previous, event) && !Object.keys(group).length)
      groups.at(-1)?.facts?.push(packFact(event));
    else {
      carry(event, group, FLAGS);
      group.facts = [packFact(event)];
      groups.push(group);
    }
  });
  return groups;
}

/** Adds a group's facts to `told`. `subject` follows along. */
export function unpackGroup(group: Group, subject: Subject, told: Told[]): void {
  carry(group, subject, ['character', 'name', 'action', 'audience', 'at']);
  if (group.title !== undefined) subject.title = group.title ? unpackMessage(group.title) : undefined;
  for (const stored of group.facts ?? []) {
    const event = unpackFact(stored, subject);
    if (subject.title) event.title = subject.title;
    carry(group, event, FLAGS);
    told.push(event);
  }
}
