import {
  type AnyCommand,
  type CardSample,
  type Change,
  type Entry,
  FORMAT_VERSION,
  type Headline,
  type Message,
  type Patch,
  type Retelling,
  type Told,
} from '@brink/events';
import { dequal } from 'dequal';
import { isFact } from '../words/catalogue.ts';
import { packChanges, unpackChanges } from './character-changes.ts';
import {
  blankCharacter,
  namedIn,
  packAuthor,
  packMessage,
  type Stored,
  unpackAuthor,
  unpackMessage,
  without,
} from './defaults.ts';
import { type Group, packTold, type Subject, unpackGroup } from './told.ts';

const openingSubject = ({ action, clock, command, headlines }: Entry): Subject => ({
  character: namedIn(command)[0],
  name: undefined,
  action,
  title: undefined,
  audience: headlines[0]?.audience ?? 'table',
  at: clock,
});

const packHeadline = (
  { title, audience, characters }: Headline,
  named: string[],
  usual?: Message,
): Stored => ({
  ...(!dequal(title, usual) && (isFact(title) ? { title: packMessage(title) } : { about: title.text })),
  ...(audience !== 'table' && { audience }),
  ...(!dequal(characters, named) && { characters }),
});

const unpackHeadline = (
  { title, about, audience = 'table', characters }: Stored,
  named: string[],
  usual?: Message,
): Headline =>
  ({
    audience,
    title: about === undefined ? unpackMessage(title ?? usual) : { text: about },
    characters: characters ?? named,
  }) as Headline;

/** A character's changes join their facts, if they have any. */
function packEvents(entry: Entry): Stored[] {
  const subject = openingSubject(entry);
  let { character } = subject;
  const groups = packTold(entry.told, subject);
  const lastGroupOf = new Map(
    groups.map((group) => [(character = (group.character as string) ?? character), group]),
  );
  const patches = new Map<Group, { character: string; patch: Patch }>();
  const others: Stored[] = [];
  for (const change of entry.changes) {
    if (change.type === 'character.added')
      others.push({ ...change, added: without(blankCharacter(), change.added) });
    else if (change.type === 'character.changed') {
      let group = lastGroupOf.get(change.character);
      if (!group)
        groups.push(
          (group = change.character === character ? {} : { character: (character = change.character) }),
        );
      patches.set(group, change);
    } else if (change.type !== 'table.changed') others.push(change);
  }
  let opened: unknown;
  for (const group of groups) {
    const change = patches.get(group);
    if (change) Object.assign(group, packChanges(change.patch, change.character, entry, opened));
    if (Array.isArray(group.opens)) opened = group.opens;
  }
  return others.length ? [...groups, ...others] : groups;
}

function unpackEvents(events: Stored[], entry: Entry): void {
  const subject = openingSubject(entry);
  let opened: unknown;
  for (const event of events) {
    if (event.type === 'character.added')
      entry.changes.push({
        ...event,
        added: { ...blankCharacter(), ...(event.added as object) },
      } as unknown as Change);
    else if (event.type) entry.changes.push(event as Change);
    else {
      unpackGroup(event, subject, entry.told);
      const character = subject.character as string;
      const patch = unpackChanges(event, character, entry, opened);
      if (patch) entry.changes.push({ type: 'character.changed', character, patch });
      if (Array.isArray(event.opens)) opened = event.opens;
    }
  }
}

/** The titles that follow from their commands. A horror is called by its name. */
function usualTitle(command: AnyCommand): Message | undefined {
  if (command.type === 'clock.advance') return { type: 'time.passed', span: command.seconds };
  if (command.type === 'day.end') return { type: 'day.ended' };
  const name = command.type === 'horror.call' && command.horror.name;
  return typeof name === 'string' ? { text: name } : undefined;
}

const packSample = (sample: CardSample): Stored => ({ ...sample, word: packMessage(sample.word) });
const unpackSample = (sample: Stored): CardSample =>
  ({ ...sample, word: unpackMessage(sample.word) }) as CardSample;

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function packRetelling(retelling: Retelling, subject: Subject): Stored {
  const { seq, audience } = retelling;
  const stored: Stored = audience === 'table' ? { seq } : { seq, audience };
  if ('headlines' in retelling)
    return { ...stored, headlines: retelling.headlines.map((each) => packHeadline(each, [])) };
  const { character, told, samples } = retelling;
  stored.character = subject.character = character;
  if (told.length) stored.events = packTold(told, subject);
  const { keeper } = samples;
  if (keeper && dequal(samples, { keeper, private: keeper, table: keeper })) stored.card = packSample(keeper);
  else if (Object.keys(samples).length) stored.cards = mapValues(samples, packSample);
  return stored;
}

function unpackRetelling(stored: Stored, subject: Subject): Retelling {
  const { seq, audience = 'table', character, headlines, events = [], card, cards = {} } = stored;
  if (headlines)
    return {
      seq,
      audience,
      headlines: (headlines as Stored[]).map((each) => unpackHeadline(each, [])),
    } as Retelling;
  const told: Told[] = [];
  subject.character = character as string;
  for (const group of events as Group[]) unpackGroup(group, subject, told);
  const samples = mapValues(
    (card ? { keeper: card, private: card, table: card } : cards) as Record<string, Stored>,
    unpackSample,
  );
  return { seq, audience, character, told, samples } as Retelling;
}

/** An entry as it is stored: what changed, once. */
export function packEntry(entry: Entry): Stored {
  const { seq, action, time, clock, command, headlines, retellings } = entry;
  const stored: Stored = { seq, format: FORMAT_VERSION, rules: entry.rules };
  if (action !== seq) stored.action = action;
  const by = packAuthor(entry.author);
  if (by) stored.by = by;
  stored.time = time;
  if (clock) stored.clock = clock;
  stored.command = command;
  const packed = headlines.map((headline) => packHeadline(headline, namedIn(command), usualTitle(command)));
  if (packed.length === 1) Object.assign(stored, packed[0]);
  else stored.headlines = packed;
  if (entry.linked) stored.linked = true;
  for (const change of entry.changes) if (change.type === 'table.changed') stored.table = change.patch;
  const events = packEvents(entry);
  if (events.length) stored.events = events;
  if (retellings?.length) {
    const subject = openingSubject(entry);
    stored.retellings = retellings.map((retelling) => packRetelling(retelling, subject));
  }
  return stored;
}

/** It trusts what it is given. Check the result against `Entry` where that came from outside. */
export function unpackEntry(stored: Stored): Entry {
  const { seq, format, rules, action = seq, time, clock = 0, command } = stored;
  const named = namedIn(command as object);
  const headlines = ((stored.headlines ?? [stored]) as Stored[]).map((headline) =>
    unpackHeadline(headline, named, usualTitle(command as AnyCommand)),
  );
  const author = unpackAuthor(stored.by);
  const entry = {
    seq,
    format,
    rules,
    action,
    author,
    time,
    clock,
    command,
    headlines,
    told: [],
    changes: [],
  } as Entry;
  if (stored.table) entry.changes.push({ type: 'table.changed', patch: stored.table as Patch });
  unpackEvents((stored.events ?? []) as Stored[], entry);
  if (stored.linked) entry.linked = true;
  if (stored.retellings) {
    const subject = openingSubject(entry);
    entry.retellings = (stored.retellings as Stored[]).map((retelling) =>
      unpackRetelling(retelling, subject),
    );
  }
  return entry;
}
