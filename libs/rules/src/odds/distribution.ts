import type { DieRule } from '@brink/events';
import type { Roll } from '../api/steps.ts';
import { foldOf, withModifiers } from '../dice/reading.ts';

/** Aces this unlikely are counted with the last ones kept, which keeps the odds exact to far better than 1e-6. */
const FAINT = 1e-10;

type Spend = (combinations: number) => void;

interface Chance {
  read: number;
  ones: boolean[];
  chance: number;
}

function totalsOf({ sides, aces }: DieRule): [shown: number, chance: number][] {
  const totals: [number, number][] = [];
  for (let base = 0, chance = 1 / sides; ; base += sides, chance /= sides) {
    const last = !aces || chance < FAINT;
    for (let face = 1; face <= (last ? sides : sides - 1); face++) totals.push([base + face, chance]);
    if (last) return totals;
  }
}

/** Adds one die at a time, merging equal readings. */
function enumerate(roll: Roll<unknown>, spend: Spend): Chance[] {
  const fold = foldOf(roll);
  const tracksOnes = roll.reading === 'best';
  const masks = tracksOnes ? 2 ** roll.dice.length : 1;
  const totals = roll.dice.map(totalsOf);
  const reach = totals.reduce((sum, each) => sum + (each.at(-1)?.[0] ?? 0), 0);
  let chances = new Float64Array((2 * reach + 1) * masks);
  chances[reach * masks] = 1;
  roll.dice.forEach((die, index) => {
    const next = new Float64Array(chances.length);
    chances.forEach((soFar, slot) => {
      if (soFar < FAINT ** 1.5) return;
      spend(totals[index]?.length ?? 0);
      for (const [shown, chance] of totals[index] ?? []) {
        const ones = (slot % masks) | (tracksOnes && shown === 1 ? 1 << index : 0);
        const to = (fold(Math.floor(slot / masks) - reach, shown, die) + reach) * masks + ones;
        next[to] = (next[to] ?? 0) + soFar * chance;
      }
    });
    chances = next;
  });
  const found: Chance[] = [];
  chances.forEach((chance, slot) => {
    const ones = chance && tracksOnes ? roll.dice.map((_, index) => !!((slot % masks) & (1 << index))) : [];
    if (chance) found.push({ read: Math.floor(slot / masks) - reach, ones, chance });
  });
  return found;
}

const MOST_KEPT = 200;
const kept = new Map<string, Chance[]>();

/** Each value that a roll's step can be given, and its chance. */
export function verdictsOf(roll: Roll<unknown>, spend: Spend): { value: unknown; chance: number }[] {
  const key = `${roll.reading} ${roll.dice.map(({ sides, aces, subtracted }) => `${subtracted ? '-' : ''}${sides}${aces ? '!' : ''}`).join()}`;
  let chances = kept.get(key);
  if (!chances) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, (chances = enumerate(roll, spend)));
  }
  spend(chances.length * 10);
  const merged = new Map<unknown, { value: unknown; chance: number }>();
  for (const { read, ones, chance } of chances) {
    const { value } = roll.judge({ total: withModifiers(roll, read), ones });
    const identity = typeof value === 'object' ? JSON.stringify(value) : value;
    const same = merged.get(identity);
    if (same) same.chance += chance;
    else merged.set(identity, { value, chance });
  }
  return [...merged.values()];
}
