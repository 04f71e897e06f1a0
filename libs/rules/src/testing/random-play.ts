import type { Draft, Field, Values, Visibility } from '@brink/events';
import type { FieldSpec } from '../api/form.ts';
import { findSystem } from '../table/registry.ts';
import { starterHorrors } from '../views/system-info.ts';
import { Refusal } from '../words/refusal.ts';
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from '../words/time.ts';
import type { TestTable } from './table.ts';

export interface PlayOptions {
  /** Some horrors, actions and overrides are private or the Keeper's alone. */
  secrets?: boolean;
  /** Changes each command before it is sent. */
  shape?(draft: Draft): Draft;
}

export const pick = <T>(table: TestTable, items: readonly T[]): T =>
  items[items.length > 1 ? table.random(items.length) - 1 : 0]!;

function valueFor(table: TestTable, field: Field | FieldSpec): unknown {
  const { min = 0, max = 0, options = [], sides = [] } = field;
  if (field.none && table.random(3) === 1) return null;
  if (field.kind === 'integer') return min + table.random(max - min + 1) - 1;
  if (field.kind === 'die') return pick(table, sides);
  if (field.kind === 'switch') return table.random(2) === 1;
  if (field.kind === 'choice' || field.kind === 'character') return pick<{ id: string }>(table, options)?.id;
  if (field.kind === 'dice') return pick(table, ['1D4', '2D6', '3']);
  if (field.kind === 'loss') return pick(table, ['0/1D6', '1/1D10', '1D4']);
  return pick(table, ['mirrors', 'the sea', 'bells']);
}

/** Every required field, and about half of the others. Long text has a syntax of its own, and is left alone. */
export function fill(table: TestTable, fields: (Field | FieldSpec)[]): Values {
  const filled = fields.filter(
    ({ required, kind }) => required || (kind !== 'lines' && table.random(2) === 1),
  );
  return Object.fromEntries(filled.map((field) => [field.key, valueFor(table, field)]));
}

/** Seats the system's demo party, the first three with players `seat-1` to `seat-3`. */
export function seatParty(table: TestTable) {
  findSystem(table.state.system).demoParty.forEach(({ name, sheet }, index) => {
    table.add(`c${index + 1}`, sheet, { name, ...(index < 3 && { seat: `seat-${index + 1}` }) });
  });
}

/** Something that a Keeper might do next. The rules may refuse it. */
export function randomCommand(table: TestTable, { secrets }: PlayOptions = {}): Draft {
  const system = findSystem(table.state.system);
  const { characters } = table.view();
  const character = pick(table, characters)?.id;
  const auto = table.random(2) === 1;
  const hidden: { visibility?: Visibility } =
    secrets && table.random(3) === 1 ? { visibility: pick(table, ['private', 'keeper'] as const) } : {};
  const owing = characters.filter(({ prompt }) => prompt);
  if (!character) return { type: 'scene.end' };

  if (owing.length && table.random(10) <= 7) {
    const { id, prompt } = pick(table, owing);
    const answer = { type: 'prompt.answer', character: id, prompt: prompt!.id } as const;
    const way = table.random(20);
    if (way === 1) return { type: 'prompt.cancel', character: id, prompt: prompt!.id };
    if (way === 2) return { type: 'prompt.auto', targets: owing.map((each) => each.id) };
    if (way <= 5) return { ...answer, auto: true };
    if (way <= 10 && prompt!.options?.length) return { ...answer, choice: pick(table, prompt!.options).id };
    if (way <= 14 && prompt!.dice)
      return { ...answer, faces: prompt!.dice.map(({ sides }) => table.random(sides)) };
    return answer;
  }

  const kind = table.random(100);
  if (kind <= 40) {
    const targets = characters
      .filter(({ id }) => id === character || table.random(3) === 1)
      .map(({ id }) => id);
    return { type: 'horror.call', targets, horror: pick(table, starterHorrors(system)), auto, ...hidden };
  }
  const offer = pick(
    table,
    table.offers(character).filter(({ barred }) => !barred),
  );
  if (kind <= 43 && offer && !offer.fields.length) {
    const able = characters.filter(({ id }) =>
      table.offers(id).some((each) => each.id === offer.id && !each.barred),
    );
    return { type: 'party.act', targets: able.map(({ id }) => id), action: offer.id, auto, ...hidden };
  }
  if (kind <= 60 && offer)
    return {
      type: 'character.act',
      character,
      action: offer.id,
      params: fill(table, offer.fields),
      auto,
      ...hidden,
    };
  if (kind <= 62) {
    const regimens = [{ targets: [character], regimen: fill(table, system.regimen.fields) }];
    return { type: 'party.downtime', regimens, seconds: pick(table, [DAY, MONTH]), auto };
  }
  if (kind <= 72)
    return {
      type: 'clock.advance',
      seconds: pick(table, [ROUND, 10 * MINUTE, HOUR, DAY, WEEK, MONTH]),
      auto,
    };
  if (kind <= 77) return { type: 'scene.end', auto };
  if (kind <= 80) return { type: 'day.end', night: kind % 2 === 0, auto };
  if (kind <= 82) return { type: 'session.start', auto };
  if (kind <= 88)
    return { type: 'regimen.set', targets: [character], regimen: fill(table, system.regimen.fields) };
  if (kind <= 92)
    return { type: 'mind.set', character, mind: fill(table, system.override.fields), ...hidden };
  if (kind <= 93) return { type: 'table.configure', houseRules: fill(table, system.houseRules.fields) };
  if (kind <= 94) return { type: 'character.edit', character, away: table.random(3) === 1 };
  if (kind <= 96 && secrets) return { type: 'secret.reveal', targets: [character] };
  const aside = table.asides(character)[0];
  return aside
    ? { type: 'prompt.answer', character, prompt: aside.id }
    : { type: 'notes.set', character, text: `Note ${kind}` };
}

/** Plays until `commands` more entries are in, seating the demo party first if the table is empty. */
export function playAtRandom(table: TestTable, commands: number, options: PlayOptions = {}) {
  if (!table.state.characters.length) seatParty(table);
  for (const end = table.entries.length + commands; table.entries.length < end;) {
    const draft = randomCommand(table, options);
    try {
      table.run(options.shape?.(draft) ?? draft);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** Real dice that aced belong to their prompt, and go when it does. */
export const noHalfRolls = (draft: Draft) =>
  'faces' in draft && draft.faces
    ? { ...draft, faces: draft.faces.map((face) => Math.max(1, face - 1)) }
    : draft;
