import type {
  Amendment,
  Audience,
  Character,
  CharacterRetelling,
  Chose,
  Entry,
  Headline,
  HeadlineRetelling,
  Message,
  Retelling,
  Rolled,
  TableState,
  Told,
  Visibility,
} from '@brink/events';
import { dequal } from 'dequal';
import { packTold } from '../format/told.ts';
import { audienceOf, narrower } from '../table/secrets/audience.ts';
import { ENGLISH } from '../words/language.ts';
import { word } from '../words/word.ts';
import { samplesBetween } from './card-samples.ts';
import type { AmendedEntry } from './retelling-reader.ts';
import { shifted } from './reveal.ts';
import type { Telling } from './telling.ts';
import { answerKey, isHistory } from './undo-index.ts';

/** What one entry comes to at the corrected table. */
export interface Replayed extends AmendedEntry {
  /** What it says now, to the Keeper. */
  standing: Telling;
  headlines: Headline[];
  /** In the corrected table's game time. */
  told: Told[];
  /** How far that is ahead of the recorded time. */
  shift: number;
  /** The table before and after it: as it was played, and as it would have been. */
  played: [TableState, TableState];
  corrected: [TableState, TableState];
  /** The characters who were decided again. */
  decided: Set<string>;
  /** For those who had an overdue roll settled in it, the table after that. */
  settled?: Map<string, TableState>;
}

type Difference = { characters: string[] } & (
  Omit<CharacterRetelling, 'audience'> | Omit<HeadlineRetelling, 'audience'>
);

const NO_SUBJECT = {
  character: undefined,
  name: undefined,
  action: 0,
  title: undefined,
  audience: 'table',
  at: 0,
} as const;

/** A sentence of format 1 is still the same line if today's fact reads the same. */
function inEnglish(event: Told): unknown {
  const say = (message: Message): string => word(message, ENGLISH, event.name);
  const rest = event.type === 'noted' ? say(event.fact) : [say(event.label), say(event.outcome)];
  const working = event.type === 'rolled' && [
    event.dice.map(({ faces }) => faces),
    event.total,
    event.target?.value,
  ];
  return [event.audience, event.action, event.at, rest, working];
}

function signature(told: Told[], { format }: Entry): string {
  if (format === 1) return JSON.stringify(told.map(inEnglish));
  return JSON.stringify(
    packTold(
      told.map((event) => (event.title ? { ...event, title: undefined } : event)),
      { ...NO_SUBJECT },
    ),
  );
}

const sameHeadlines = (one: Headline[], other: Headline[], { format }: Entry): boolean =>
  one === other ||
  dequal(
    ...([one, other].map((each) =>
      format === 1 ? each.map((headline) => ({ ...headline, title: word(headline.title, ENGLISH) })) : each,
    ) as [unknown, unknown]),
  );

/** Finds where the corrected story differs from the one that stands. */
export class Reteller {
  /** Those that the story does not hold yet. */
  readonly supplied: Told[] = [];
  private readonly differences: Difference[] = [];
  private readonly secrets: { character: string; after: number; before: number; level: Visibility }[] = [];

  constructor(private readonly onRetold: (amended: AmendedEntry) => void) {}

  compare(replayed: Replayed): void {
    const { entry, standing, headlines } = replayed;
    const found = this.differences.length;
    if (!sameHeadlines(headlines, standing.headlines, entry)) {
      const characters = [...headlines, ...standing.headlines].flatMap((headline) => headline.characters);
      this.differences.push({ seq: entry.seq, headlines, characters });
    }
    // Where nothing was decided again, what stands can still owe something to an amendment that is now lifted.
    const suspects =
      standing.told.length === entry.told.length ? [] : entry.told.map(({ character }) => character);
    for (const id of new Set([...replayed.decided, ...standing.retold.keys(), ...suspects]))
      this.compareFor(id, replayed);
    if (this.differences.length > found) this.onRetold(replayed);
  }

  /**
   * An amendment that is in force changed this character's story, and only `level` was told. The others keep what they
   * heard of that span, whatever else is undone, since the true lines would give it away.
   */
  keepHidden(character: string, { seq, strike }: Amendment, level: Visibility): void {
    if (level !== 'table') this.secrets.push({ character, after: strike.seq, before: seq, level });
  }

  /** `announced` are the amendment's own headlines, and `find` gives a character as they are now. */
  retellings(
    announced: Headline[],
    affected: Pick<Set<string>, 'has'>,
    find: (id: string) => Pick<Character, 'seat'>,
  ): Retelling[] {
    const audienceFor = (id: string, seq: number): Audience => {
      const limits = this.secrets.filter(
        ({ character, after, before }) => character === id && seq >= after && seq < before,
      );
      return audienceOf(
        find(id),
        limits.map(({ level }) => level).reduce(narrower, toldAt(find(id), announced)),
      );
    };
    return this.differences
      .filter(({ characters }) => !characters.length || characters.some((id) => affected.has(id)))
      .sort((one, other) => one.seq - other.seq)
      .map(({ characters, ...difference }) => {
        const audiences = new Set(characters.map((id) => audienceFor(id, difference.seq)));
        if (announced.some(({ audience }) => audience === 'table')) audiences.add('table');
        if (audiences.size > 1) audiences.delete('table');
        const [audience = 'keeper', another] = audiences;
        return { audience: another ? 'keeper' : audience, ...difference };
      });
  }

  private compareFor(id: string, replayed: Replayed): void {
    const { entry, standing, played, corrected, shift } = replayed;
    const own = (told: Told[]): Told[] => told.filter(({ character }) => character === id);
    const told = shifted(own(replayed.told), -shift).map((event) =>
      event.type !== 'noted' && event.recordedIn === entry.seq ? withoutRecordedIn(event) : event,
    );
    // An amendment's own jump is no part of the descent that stands.
    const charted = !isHistory(entry.command);
    const samples = charted
      ? samplesBetween(corrected[0], replayed.settled?.get(id) ?? corrected[1], id)
      : {};
    const stoodAt = standing.retold.get(id)?.samples ?? (charted ? samplesBetween(...played, id) : {});
    const stood = own(standing.told);
    if (
      (told.length + stood.length === 0 || signature(told, entry) === signature(stood, entry)) &&
      dequal(samples, stoodAt)
    )
      return;

    this.differences.push({ seq: entry.seq, character: id, told, samples, characters: [id] });
    const had = new Set(stood.map(suppliedKey));
    this.supplied.push(
      ...shifted(
        told.filter((event) => suppliedKey(event) && !had.has(suppliedKey(event))),
        shift,
      ),
    );
  }
}

const suppliedKey = (event: Told): string | undefined =>
  event.type !== 'noted' && event.supplied && !event.copy
    ? `${answerKey(event)}/${event.supplied}`
    : undefined;

function withoutRecordedIn<Event extends Rolled | Chose>({
  recordedIn: _recordedIn,
  ...event
}: Event): Event {
  return event as Event;
}

/** The widest audience of this character's that an amendment's headlines reach. */
export function toldAt(
  character: Pick<Character, 'seat'>,
  headlines: Pick<Headline, 'audience'>[],
): Visibility {
  const isTold = (visibility: Visibility): boolean =>
    headlines.some(({ audience }) => audience !== 'keeper' && audience === audienceOf(character, visibility));
  return (['table', 'private'] as const).find(isTold) ?? 'keeper';
}
