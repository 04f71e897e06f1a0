import type { Draft } from '@brink/events';
import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';
import { Refusal } from './refusal.ts';

function refusalOf(draft: Draft) {
  const table = new TestTable('coc7');
  table.add('ada', { pow: 60, int: 60 });
  try {
    table.run(draft);
  } catch (error) {
    if (error instanceof Refusal) return error.toAck().error;
  }
  throw new Error('It was not refused.');
}

test.each<[Draft, RegExp, RegExp]>([
  [{ type: 'character.edit', character: 'ada', name: '' }, /^name: /, /^Name: must not be empty$/],
  [
    { type: 'character.add', character: 'bo', name: 'Bo', sheet: {} },
    /^sheet\.pow: .*; sheet\.int: /,
    /^POW: is required; INT: is required$/,
  ],
  [{ type: 'clock.advance', seconds: 9e9 }, /^[a-z]+: /, /^Not accepted: /],
])('%j is refused by path for a program, and by label for a person', (draft, message, plain) => {
  expect(refusalOf(draft)).toMatchObject({
    message: expect.stringMatching(message),
    plain: expect.stringMatching(plain),
  });
});
