import { expect, test } from 'vitest';
import { player, TestTable } from '../../testing/index.ts';
import { FAIL, SNAKE_EYES } from '../savage/testing/readings.ts';

function keeping(sanity: number, faces: number[], numbers: 'shown' | 'hidden' = 'shown') {
  const table = new TestTable('nameless', { houseRules: { rerollCriticalFailures: true } });
  table.add('lena', { sanity, bennies: 1 }, { name: 'Lena', seat: 'sam' });
  if (numbers === 'hidden') table.run({ type: 'table.configure', settings: { numbers } });
  table.call('lena', {});
  table.roll('lena', ...faces);
  return table.view(player('sam')).characters[0]?.prompt?.options?.[0];
}

test('keeping a success with a natural one at d4 says that it ends the character', () => {
  expect(keeping(4, [1, 5])).toMatchObject({
    label: 'Keep the success',
    detail: 'The natural one will take Lena’s Sanity below d4: indefinitely insane, and out of play.',
  });
});

test.each([
  [[1, 5], 'The natural one will take Lena’s Sanity down a rank from d8.'],
  [FAIL, 'Lena will gain a hindrance.'],
  [
    SNAKE_EYES,
    'The natural one will take Lena’s Sanity down a rank from d8. Lena will gain a permanent hindrance.',
  ],
])('keeping %j says what it costs', (faces, detail) => {
  expect(keeping(8, [...faces])?.detail).toBe(detail);
});

test('with numbers hidden, the warning does not tell the last rank from any other', () => {
  const last = keeping(4, [1, 5], 'hidden');
  expect(last?.detail).toContain('If it is the last');
  expect(last).toEqual(keeping(8, [1, 5], 'hidden'));
});
