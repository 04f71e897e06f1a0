import type { Audience, Chose, Fact, Message, Noted, Rolled, Told } from '@brink/events';
import { dequal } from 'dequal';
import { declarationOf } from '../words/catalogue.ts';
import { packMessage, type Stored, unpackMessage } from './defaults.ts';
import { packRoll, unpackRoll } from './roll.ts';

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
  else unpackRoll(stored, event);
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
  const {
    character = subject.character,
    name = subject.name,
    action = subject.action,
    audience = subject.audience,
    at = subject.at,
  } = group as Partial<Subject>;
  subject.character = character;
  subject.name = name;
  subject.action = action;
  subject.audience = audience;
  subject.at = at;
  const flags = FLAGS.filter((flag) => flag in group);
  if (group.title !== undefined) subject.title = group.title ? unpackMessage(group.title) : undefined;
  for (const stored of group.facts ?? []) {
    const event = unpackFact(stored, subject);
    if (subject.title) event.title = subject.title;
    carry(group, event, flags);
    told.push(event);
  }
}
