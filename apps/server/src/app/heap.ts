import { setFlagsFromString } from 'node:v8';

/**
 * Given gigabytes to spare, V8 lets the heap reach four times what is alive before it collects, and a busy table's
 * past states fill all of that. V8 reads this flag anew after each collection, so it can be set once running.
 */
export function keepHeapLean(): void {
  setFlagsFromString('--heap-growing-percent=80');
}
