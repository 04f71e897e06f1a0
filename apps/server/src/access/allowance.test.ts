import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { LocalCounters } from '../store/local-counters.ts';
import { Allowance } from './allowance.ts';

const PACE = { perSecond: 20, burst: 200 };

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'Date'] }));
afterEach(() => void vi.useRealTimers());

function servers(count: number) {
  const counters = new LocalCounters();
  const store = {
    count: vi.fn(async (name: string, amount: number, windowMs: number) =>
      counters.count(name, amount, windowMs),
    ),
  };
  return { store, allowances: Array.from({ length: count }, () => new Allowance('commands', PACE, store)) };
}

/** Tries each server in turn, `perSecond` times a second in all, and counts what was let through. */
async function press(allowances: Allowance[], tries: number, perSecond = Infinity): Promise<number> {
  let taken = 0;
  for (let index = 0; index < tries; index += 1) {
    if (await Promise.resolve(allowances[index % allowances.length]!.take('ada'))) taken += 1;
    vi.advanceTimersByTime(1000 / perSecond);
  }
  return taken;
}

describe('an allowance', () => {
  it('gives a whole burst, then its pace', async () => {
    const { allowances } = servers(1);
    expect(await press(allowances, 500)).toBe(200);
    vi.advanceTimersByTime(1000);
    expect(await press(allowances, 500)).toBe(20);
  });

  it('gives a whole burst after a slow spell that was not yet reported', async () => {
    const { allowances } = servers(1);
    await press(allowances, 19, 1);
    expect(await press(allowances, 500)).toBe(200);
  });

  it('never refuses a taker who keeps to the pace, on however many servers', async () => {
    expect(await press(servers(3).allowances, 6000, 20)).toBe(6000);
  });

  it('holds three servers close to one server’s pace', async () => {
    const alone = await press(servers(1).allowances, 5000, 100);
    expect(alone).toBeCloseTo(200 + 50 * 20, -1);
    expect(await press(servers(3).allowances, 5000, 100)).toBeLessThan(alone * 1.25);
  });

  it('asks the store once for many takes, and does without it when it is down', async () => {
    const { store, allowances } = servers(1);
    store.count.mockRejectedValue(new Error('down'));
    expect(await press(allowances, 500)).toBe(200);
    expect(store.count).toHaveBeenCalledTimes(10);
  });
});
