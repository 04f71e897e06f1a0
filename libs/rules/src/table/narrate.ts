import type { Audience, Chain, Character, Chose, Message, Noted, Rolled, Told } from '@brink/events';
import type { Roll, Verdict } from '../api/steps.ts';
import type { Faces } from '../dice/faces.ts';
import type { Result } from '../dice/reading.ts';
import { declarationOf, isFact, userText } from '../words/catalogue.ts';
import { ENGLISH } from '../words/language.ts';
import { word } from '../words/word.ts';
import type { OpenQuestion } from './answers.ts';
import type { TableDraft } from './draft.ts';
import { m } from './messages.ts';
import { audienceOf, narrower } from './secrets/audience.ts';
import { upToDate } from './secrets/veil.ts';
import type { Note } from './turn.ts';

/** Names a roll by what it is for, so that one made again in a new action is known. */
export const takenBackKey = (audience: Audience, step: string, title: Message): string =>
  `${audience}/${step}/${isFact(title) ? title.type : word(title, ENGLISH)}`;

export function rolledEvent(
  { character, chain, identity }: OpenQuestion,
  roll: Roll<unknown>,
  faces: Faces,
  result: Result,
  verdict: Verdict<unknown>,
): Rolled {
  const event: Rolled = {
    type: 'rolled',
    audience: audienceOf(character, chain.visibility),
    action: identity.action,
    character: identity.character,
    step: identity.step,
    occurrence: identity.occurrence,
    name: character.name,
    at: chain.at,
    label: roll.label,
    // The spread goes last: in V8, adding a field after one makes a new hidden class on every roll.
    dice: roll.dice.map((die, index) => ({ faces: faces[index] ?? [], ...die })),
    reading: roll.reading ?? 'sum',
    modifiers: [...(roll.modifiers ?? [])],
    total: result.total,
    outcome: verdict.outcome,
    tone: verdict.tone,
  };
  if (roll.target) event.target = roll.target;
  return event;
}

/** What asks for no roll brings nobody up to date, so it is told only to those who already are. */
const toldTo = (character: Character, chain: Chain): Chain['visibility'] =>
  narrower(chain.visibility, upToDate(character));

export function choseEvent(
  { character, chain, identity, question }: OpenQuestion,
  choice: string | null,
): Chose {
  return {
    type: 'chose',
    audience: audienceOf(character, toldTo(character, chain)),
    ...identity,
    name: character.name,
    at: chain.at,
    label: question.label,
    choice,
    outcome:
      question.options?.find(({ id }) => id === choice)?.label ??
      (choice === null ? m('choice.cancelled') : userText(choice)),
  };
}

const reachesVeiled = (draft: TableDraft, chain: Chain): boolean =>
  !!chain.with?.some((id) => upToDate(draft.get(id)) !== 'table');

export function notedEvent(draft: TableDraft, character: Character, chain: Chain, note: Note): Noted {
  const { tone = 'plain', mark } = declarationOf(note.fact.type);
  const meantFor = note.ofAnother && reachesVeiled(draft, chain) ? 'keeper' : note.only;
  const only = meantFor === 'owner' ? 'private' : (meantFor ?? 'table');
  const event: Noted = {
    type: 'noted',
    audience: audienceOf(character, narrower(toldTo(character, chain), only)),
    action: chain.action,
    character: character.id,
    name: character.name,
    at: chain.at,
    fact: note.fact,
    tone,
  };

  if (meantFor) event.confidential = true;
  if (mark) event.mark = mark;

  return event;
}

/** Adds an event to the entry, flagged for the filter. */
export function narrate(
  draft: TableDraft,
  chain: Chain,
  event: Told,
  namesDisorder: boolean | undefined,
): void {
  if (namesDisorder) event.disorder = true;
  if (reachesVeiled(draft, chain)) event.guarded = true;
  if (chain.action !== draft.action) event.title = chain.title;
  draft.told.push(event);
}
