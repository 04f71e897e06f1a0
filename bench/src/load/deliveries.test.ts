import { expect, test } from 'vitest';
import { Deliveries } from './deliveries.ts';

function deliver(rolls: (number | undefined)[]) {
  const deliveries = new Deliveries();
  const done = deliveries.expect();
  rolls.forEach((roll, socket) => deliveries.receive(socket, roll));
  return { deliveries, done };
}

test('a check is done when all six sockets have its roll, and a second copy fails the run', async () => {
  const { deliveries, done } = deliver([7, 7, 7, 7, 7, 7]);
  await done;
  deliveries.verify();
  deliveries.receive(2, 7);
  expect(() => deliveries.verify()).toThrow('Socket 2 got result 2 of 1 checks');
});

test.each([
  ['a socket gets nothing', [7, 7, 7, 7, 7], 'the sockets got 1, 1, 1, 1, 1, 0'],
  ['a socket gets another roll', [7, 7, 7, 8, 7, 7], 'disagree'],
  ['nothing was rolled', Array<undefined>(6).fill(undefined), 'no d100'],
])('the run fails if %s', async (_, rolls, reason) => {
  const { deliveries, done } = deliver(rolls);
  expect(() => deliveries.verify()).toThrow(reason);
  await expect(done).rejects.toThrow(reason);
});
