import type { Audience, Change, Entry, Fact, Message, Patch, Told, UserText } from '@brink/events';
import { englishOf, userText } from '../words/catalogue.ts';
import type { Stored } from './defaults.ts';
import { withIds } from './format-1-minds.ts';
import { m, titleOf } from './messages.ts';
import { replacement } from './patch.ts';

// Format 1 stored English sentences and whole fields. Only the files of this name know of it.

interface Titled {
  title: string;
  disorder?: boolean;
}

interface OldRoll {
  dice: { label?: string }[];
  modifiers: { cause: string }[];
  target?: { label: string };
}

type OldEvent = Stored & Titled & OldRoll & { type: string; audience: Audience; name: string };

/** Its parameters had no kinds, so any digit but those of the character's name is taken for a number of the mind. */
function sentence(words: string, name: string, plain?: string): Fact {
  if (plain !== undefined) return m('sentence.either', { words, plain });
  return m(/\d/.test(words.replaceAll(name, '')) ? 'sentence.numbers' : 'sentence', { words });
}

const AMENDMENT_TITLES = [
  ['Undone: ', 'history.undone'],
  ['Redone: ', 'history.redone'],
  ['Corrected: ', 'history.corrected'],
] as const;

/** The same words, in a form that a later undo can turn round. */
function amendmentTitle({ title, disorder }: Titled): Message {
  for (const type of ['history.rewound', 'history.unrewound'] as const)
    if (title === englishOf(type)) return m(type);
  const [opening, type] = AMENDMENT_TITLES.find(([words]) => title.startsWith(words)) ?? [
    '',
    'history.undone',
  ];
  return m(type, { subject: titleOf(userText(title.slice(opening.length)), disorder) });
}

function upcastCharacter(character: Stored): Stored {
  const upcast = withIds(character);
  for (const key of ['queue', 'asides'])
    if (character[key])
      upcast[key] = (upcast[key] as Titled[]).map(({ title, disorder, ...chain }) => ({
        ...chain,
        title: titleOf(userText(title), disorder),
      }));
  return upcast;
}

const replacing = (fields: Stored): Patch =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, replacement(value)]));

function upcastTold({ retold, text, inWords, ...event }: OldEvent): Told {
  const told: Stored = event;
  if (retold) told.copy = true;
  if (event.type === 'noted')
    return { ...told, fact: sentence(text as string, event.name, inWords as string | undefined) } as Told;
  told.label = sentence(event.label as string, event.name);
  told.outcome = sentence(event.outcome as string, event.name);
  if (event.type === 'chose') return told as Told;
  told.dice = event.dice.map((die) => (die.label ? { ...die, label: userText(die.label) } : die));
  told.modifiers = event.modifiers.map((modifier) => ({ ...modifier, cause: userText(modifier.cause) }));
  if (event.target) told.target = { ...event.target, label: userText(event.target.label) };
  return told as Told;
}

/** It counted the days that the Keeper ended. The day now follows from the clock. */
function withoutDay(fields: unknown): Stored {
  const { day: _day, ...rest } = fields as Stored;
  return rest;
}

const UPKEEP_TITLE =
  /^(The Keeper's notes$|Notes on |Prepared: |No longer prepared: |The house rules change$|The table's settings change$)/;

/** Whether an amendment concerned notes, prepared horrors or settings. A horror can have such a title, but has targets. */
function isUpkeep({ headlines: [headline], changes }: Entry): boolean {
  const title = ((headline?.title as Fact | undefined)?.subject as UserText | undefined)?.text ?? '';
  const changesNotes = changes.some(
    (change) => change.type === 'character.changed' && 'notes' in change.patch,
  );
  return UPKEEP_TITLE.test(title) && (!headline?.characters.length || changesNotes);
}

function upcastChange({ audience, ...event }: OldEvent, entry: Entry): Stored {
  const { type, character } = event;
  switch (type) {
    case 'table.created':
      return {
        type,
        system: event.system,
        fields: { ...withoutDay(event.setting), start: { time: '00:00' } },
      };
    case 'table.changed':
      return { type, patch: replacing(withoutDay(event.fields)) };
    case 'character.added':
      return { ...event, added: upcastCharacter(event.added as Stored) };
    case 'character.changed': {
      const patch = replacing(upcastCharacter((event.fields ?? {}) as Stored));
      return {
        type,
        character,
        patch: event.mind ? { ...patch, mind: replacing(withIds(event.mind as Stored)) } : patch,
      };
    }
    case 'prompt.changed':
      return { type, character, audience };
    case 'history.amended': {
      const audiences = [...new Set(entry.headlines.map((headline) => headline.audience))];
      return {
        type,
        amendment: {
          ...(event.amendment as Stored),
          audiences,
          format: 1,
          ...(isUpkeep(entry) && { upkeep: true }),
        },
      };
    }
    default:
      return event;
  }
}

/** An entry of format 1 as today's. Its sentences stay as they were told. */
export function upcastEntry({ events, ...stored }: Stored): Entry {
  const entry = { ...stored, rules: 1, headlines: [], told: [], changes: [] } as unknown as Entry;
  if (entry.command.type === 'day.end') entry.command = { ...entry.command, night: false };
  const amends = entry.command.type.startsWith('history.');
  for (const event of events as OldEvent[]) {
    if (event.type === 'announced') {
      const title = amends ? amendmentTitle(event) : titleOf(userText(event.title), event.disorder);
      entry.headlines.push({ audience: event.audience, title, characters: event.characters as string[] });
    } else if (event.type === 'rolled' || event.type === 'chose' || event.type === 'noted')
      entry.told.push(upcastTold(event));
    else entry.changes.push(upcastChange(event, entry) as Change);
  }
  return entry;
}
