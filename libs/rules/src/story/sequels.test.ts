import type { Author, Draft, Viewer } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { SYSTEMS } from '../systems/index.ts';
import { findSystem } from '../table/registry.ts';
import { fill, pick, playAtRandom, seatParty } from '../testing/random-play.ts';
import { KEEPER, player, SCREEN, TestTable } from '../testing/table.ts';
import { starterHorrors } from '../views/system-info.ts';
import { Refusal } from '../words/refusal.ts';

const [ANN, BOB] = [player('ann'), player('bob')];

const seenOf = (table: TestTable, id: string, viewer: Viewer) => ({
  character: table.character(id, viewer),
  log: table.log(viewer),
});

describe('what follows from a secret', () => {
  function afterSecret(visibility: 'private' | 'keeper') {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 60, int: 60 }, { seat: 'ann' });
    table.add('bram', { pow: 60, int: 60 }, { seat: 'bob' });
    table.call('amanda', { name: 'The whisperer', loss: '15/15' }, { visibility, auto: true });
    return table;
  }
  const othersSee = (table: TestTable) => [SCREEN, BOB].map((viewer) => seenOf(table, 'amanda', viewer));

  it('is as secret, whether the Keeper ends the bout or the player checks reality', () => {
    const table = afterSecret('private');
    const before = othersSee(table);
    table.act('amanda', 'end-bout', {}, { auto: true });
    expect(table.log(ANN).at(-1)).toMatchObject({ type: 'character.act', visibility: 'private' });
    table.set('amanda', { san: 44 });
    table.run({ type: 'character.act', character: 'amanda', action: 'reality-check' }, ANN);
    table.roll('amanda', 1);
    expect(table.lines(ANN)[0]).toMatchObject({ kind: 'roll', visibility: 'private' });
    expect(othersSee(table)).toEqual(before);
  });

  it('is open if the Keeper says so', () => {
    const table = afterSecret('private');
    table.act('amanda', 'end-bout', {}, { auto: true });
    table.act('amanda', 'reality-check', {}, { visibility: 'table' });
    table.roll('amanda', 1);
    expect(table.character('amanda', SCREEN).mind.san).toBe(45);
  });

  it('is hidden only for those of a party whose minds are', () => {
    const table = afterSecret('keeper');
    const { seq } = table.run({
      type: 'party.act',
      targets: ['amanda', 'bram'],
      action: 'award',
    });
    expect([KEEPER, ANN].map((viewer) => table.told(seq, viewer)!.characters.toSorted())).toEqual([
      ['amanda', 'bram'],
      ['bram'],
    ]);
  });

  it('goes to the Keeper to roll, if it is the Keeper’s alone and the player acts', () => {
    const table = new TestTable('coc7');
    table.add('amanda', { pow: 60, int: 60 }, { seat: 'ann' });
    table.set('amanda', { insanity: 'indefinite' });
    table.run({ type: 'mind.set', character: 'amanda', mind: { san: 40 }, visibility: 'keeper' });
    table.run({ type: 'character.act', character: 'amanda', action: 'reality-check' }, ANN);
    expect(table.prompt('amanda')).toMatchObject({ by: 'keeper' });
    table.roll('amanda', 1);
    expect(table.log(ANN).at(-1)).toMatchObject({ title: 'Reality check', lines: [] });
    expect(table.character('amanda', ANN).mind.san).toBe(60);
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('a hidden change in %s', (system) => {
  const OWNER = player('seat-1');

  /** A tap of the player's, or one of the Keeper's that says nothing of who is to see it. */
  function nextMove(table: TestTable): [Draft, Author] {
    const author = table.random(4) === 1 ? KEEPER : OWNER;
    const { prompt } = table.character('c1', author);
    if (prompt && table.random(4) > 1) {
      const choice = table.random(2) === 1 ? pick(table, prompt.options ?? [])?.id : undefined;
      const auto = table.random(4) === 1;
      return [{ type: 'prompt.answer', character: 'c1', prompt: prompt.id, choice, auto }, author];
    }
    const offer = pick(
      table,
      table.offers('c1', author).filter(({ barred }) => !barred),
    );
    const params = offer ? fill(table, offer.fields) : {};
    const visibility = author === OWNER && table.random(3) === 1 ? 'table' : undefined;
    return [
      { type: 'character.act', character: 'c1', action: offer?.id ?? 'none', params, visibility },
      author,
    ];
  }

  it('shows on no card and in no log of those it is hidden from, whatever its player does', () => {
    let actions = 0;
    for (let seed = 1; seed <= 24; seed++) {
      const table = new TestTable(system, { seed });
      seatParty(table);
      playAtRandom(table, seed % 12);
      const owing = table.state.characters.filter(({ queue }) => queue.length).map(({ id }) => id);
      if (owing.length) table.run({ type: 'prompt.auto', targets: owing });
      const visibility = seed % 3 ? 'private' : 'keeper';
      const hidden = () => table.character('c1')[visibility === 'keeper' ? 'seenByOwner' : 'seenByTable'];
      const attempt = (draft: Draft, author: Author) => {
        try {
          return table.run(draft, author);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      };
      const shown = () => [SCREEN, player('seat-2')].map((viewer) => table.character('c1', viewer));
      const before = shown();
      for (let blow = 0; blow < 3; blow++) {
        const horror = pick(table, starterHorrors(findSystem(system)));
        attempt({ type: 'horror.call', targets: ['c1'], horror, visibility, auto: true }, KEEPER);
      }

      for (let move = 0; move < 20 && hidden(); move++) {
        const entry = attempt(...nextMove(table));
        // Once the mind is again as they saw it, there is no secret left.
        if (!entry || !hidden()) continue;
        actions += Number(entry.command.type === 'character.act');
        const where = `seed ${seed}, ${JSON.stringify(entry.command)}`;
        expect(shown(), where).toEqual(before);
        expect(table.told(entry.seq, SCREEN), where).toBeNull();
        // Another's player may be told what was done for their own character.
        expect(table.told(entry.seq, player('seat-2'))?.characters ?? [], where).not.toContain('c1');
        if (visibility === 'keeper') expect(table.lines(OWNER), where).toEqual([]);
      }
    }
    expect(actions).toBeGreaterThan(5);
  });
});
