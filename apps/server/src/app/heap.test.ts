import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

// A process of its own, since other tests' heaps would count. Each array is too large for the young generation.
const CHURN = `
  import { keepHeapLean } from '${new URL('heap.ts', import.meta.url).href}';
  keepHeapLean();
  const megabyte = () => new Array(2 ** 17).fill(0.5);
  const alive = Array.from({ length: 128 }, megabyte);
  let peak = 0;
  for (let made = 0; made < 10 * alive.length; made++) {
    alive[made % alive.length] = megabyte();
    peak = Math.max(peak, process.memoryUsage().heapUsed / 2 ** 20);
  }
  console.log(peak / alive.length);`;

it('keeps the heap under three times what is alive, where V8 alone would pass four', () => {
  const args = ['--import', 'tsx', '--input-type=module', '--eval', CHURN];
  const growth = Number(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  expect(growth).toBeGreaterThan(1);
  expect(growth).toBeLessThan(3);
});
