import { TestTable } from '@brink/rules/testing';
import { expect, test } from 'vitest';
import { CHARACTERS, characterFor, FULL_SAN } from '../servers/sanity-check.ts';
import { Upkeep } from './upkeep.ts';

const CHECKS = 1000;

/** Gives how many commands the upkeep took. */
function play(hearsResults: boolean): number {
  const table = new TestTable('coc7', { seed: 1 });
  const upkeep = new Upkeep();
  let commands = 0;
  for (const id of CHARACTERS) table.add(id, { pow: FULL_SAN, int: 60 });
  for (let check = 0; check < CHECKS; check++) {
    for (const draft of upkeep.before(check)) {
      table.run(draft);
      commands++;
    }
    const id = characterFor(check);
    const { san } = table.mind(id);
    table.call(id, { name: 'Fog', loss: hearsResults ? '0/1' : '1/1' }, { auto: true });
    expect(table.mind(id).insanity).toBeNull();
    if (hearsResults && table.mind(id).san === san) upkeep.passed(check);
  }
  return commands;
}

test('upkeep is under 3 commands for each 100 checks', () => {
  expect(play(true) / CHECKS).toBeLessThan(0.03);
});

test('the party stays sane even if every check loses a point', () => {
  expect(play(false)).toBeGreaterThan(0);
});
