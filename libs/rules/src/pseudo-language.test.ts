import type { Draft, Settings } from '@brink/events';
import { unescape } from 'html-escaper';
import { describe, expect, it } from 'vitest';
import {
  CHRONICLE_LAYOUTS,
  describeSystem,
  type Reader,
  type System,
  SYSTEMS,
  TimelineBuilder,
  updateFor,
  writeChronicle,
} from './index.ts';
import {
  hasStrayWords,
  KEEPER,
  player,
  randomAmendment,
  randomCommand,
  SCREEN,
  TestTable,
} from './testing/index.ts';
import { PSEUDO } from './words/language.ts';
import { Refusal } from './words/refusal.ts';
import { word } from './words/word.ts';

/** The fields that are for programs: ids, and values that a person is shown through other fields. */
const NOT_WORDS = new Set(
  [
    ['id', 'key', 'type', 'kind', 'role', 'system', 'seat', 'character', 'order', 'spared', 'roll'],
    ['tone', 'mark', 'visibility', 'reading', 'passes', 'does', 'redoLifts', 'cancelling'],
    ['mind', 'sheet', 'extra', 'houseRules', 'settings', 'fact', 'aliases'],
  ].flat(),
);

/** A refusal's parameters that quote a command's own fields and ids. */
const QUOTED = ['field', 'id', 'known', 'command'];

function isForPrograms(key: string, value: unknown, parent: { kind?: string; by?: string }): boolean {
  if (key === 'by') return value === 'player' || value === 'keeper';
  if (key === 'initial') return parent.kind === 'choice';
  if (key === 'characters') return typeof (value as unknown[])[0] === 'string';
  return NOT_WORDS.has(key);
}

function strayIn(value: unknown, key: string): string[] {
  if (typeof value === 'string') return hasStrayWords(value) ? [`${key}: ${value}`] : [];
  if (Array.isArray(value)) return value.flatMap((each) => strayIn(each, key));
  return Object.entries(value ?? {}).flatMap(([name, inner]) =>
    isForPrograms(name, inner, value) ? [] : strayIn(inner, name),
  );
}

const TYPED = /^(mirrors|the sea|bells|Note \d+)$/;

/** All that a user types is in Cyrillic. Every third horror has no name. */
function inCyrillic(table: TestTable, draft: Draft): Draft {
  if (draft.type === 'horror.call')
    return { ...draft, horror: { ...draft.horror, name: table.random(3) === 1 ? undefined : 'Упырь' } };
  return JSON.parse(JSON.stringify(draft), (key, value) =>
    key !== 'choice' && TYPED.test(value) ? 'зеркала' : value,
  );
}

/** The commands that random play does not send, and some that are bound to be refused. */
const otherCommands = ({ demoParty }: System): Draft[] => [
  { type: 'whisper.send', seat: 'seat-1', text: 'Тише' },
  { type: 'notes.set', text: 'Заметка' },
  { type: 'table.configure', name: 'Маяк' },
  { type: 'character.edit', character: 'c2', name: 'Вера' },
  { type: 'party.add', characters: [{ character: 'late', name: 'Глеб', sheet: demoParty[0].sheet }] },
  { type: 'character.edit', character: 'late', retired: true },
  { type: 'mind.set', character: 'c1', mind: { чушь: 1 } },
  { type: 'character.add', character: 'blank', name: 'Ева', sheet: {} },
  { type: 'character.act', character: 'c1', action: 'none' },
  { type: 'prompt.answer', character: 'c1', prompt: '1-1' },
  { type: 'clock.advance', seconds: -1 },
];

const READERS: Reader[] = [KEEPER, player('seat-1'), SCREEN].map((each) => ({ ...each, language: PSEUDO }));

/** Plays a table, and gathers whatever stray words it shows to anyone. */
class Proofreader {
  readonly stray = new Set<string>();
  refusals = 0;
  readonly table: TestTable;

  constructor(system: System, seed: number) {
    this.table = new TestTable(system.id, { seed, name: 'Стол' });
    for (const seat of [1, 2, 3]) this.table.seat(`seat-${seat}`, `Игрок ${seat}`);
    system.demoParty.forEach(({ sheet }, index) =>
      this.table.add(`c${index + 1}`, sheet, {
        name: `Сыщик ${index + 1}`,
        seat: index < 3 ? `seat-${index + 1}` : undefined,
      }),
    );
  }

  read(shown: unknown, where: string) {
    for (const each of strayIn(shown, where)) this.stray.add(each);
  }

  async send(draft: Draft, author = KEEPER) {
    const { table } = this;
    const before = table.state;
    try {
      if (draft.type.startsWith('history.')) this.read(await table.preview(draft, PSEUDO), 'preview');
      const entry = await table.amend(draft, author);
      for (const reader of READERS) this.read(updateFor(before, entry, table.state, reader), 'update');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals++;
      const unquoted = JSON.stringify(error.reason, (key, value) => (QUOTED.includes(key) ? '' : value));
      this.read(word(JSON.parse(unquoted), PSEUDO), 'refusal');
    }
  }

  readTable() {
    for (const reader of READERS) {
      const view = this.table.view(reader);
      this.read(view, 'view');
      for (const { id, seat } of view.characters)
        if (view.role === 'keeper' || (seat && seat === view.seat))
          this.read(this.table.offers(id, reader), 'offers');
    }
  }

  async readStory() {
    const { table } = this;
    for (const reader of READERS) {
      this.read(table.log(reader), 'log');
      this.read(await new TimelineBuilder(reader).timeline(table.state, table), 'timeline');
      for await (const text of writeChronicle(CHRONICLE_LAYOUTS.md, reader, table.state, table, {
        struck: true,
      }))
        this.read(unescape(text).split('\n'), 'chronicle');
    }
  }
}

describe.each(SYSTEMS)('$id in the pseudo-language', (system) => {
  it('is described with no stray word', () => {
    expect(strayIn(describeSystem(system, undefined, PSEUDO), 'system')).toEqual([]);
  });

  it.each<[Settings['numbers'], number]>([
    ['shown', 1],
    ['own', 2],
    ['hidden', 3],
  ])('is played with no stray word, with numbers %s', async (numbers, seed) => {
    const proofreader = new Proofreader(system, seed);
    const { table } = proofreader;
    const settings = { numbers, disordersOnScreen: numbers === 'shown' };
    for (let count = 1; count <= 200; count++) {
      // An undo may take the settings back.
      if (count % 10 === 1) await proofreader.send({ type: 'table.configure', settings });
      const draft = inCyrillic(table, randomCommand(table, { secrets: true }));
      // A player is refused most of what a Keeper may do.
      if (count % 4 === 0) await proofreader.send(draft, player('seat-1'));
      await proofreader.send(draft);
      if (count % 10 === 0) await proofreader.send(randomAmendment(table));
      if (count % 5 === 0) proofreader.readTable();
    }
    for (const draft of [{ type: 'table.configure', settings }, ...otherCommands(system)])
      await proofreader.send(draft);
    await proofreader.readStory();

    expect([...proofreader.stray]).toEqual([]);
    expect(table.state.settings.numbers).toBe(numbers);
    expect(table.state.amendments.length).toBeGreaterThan(5);
    expect(proofreader.refusals).toBeGreaterThan(20);
  });
});
