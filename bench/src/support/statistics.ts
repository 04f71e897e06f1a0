/** By nearest rank; `share` runs from 0 to 1. */
export function percentile(samples: ArrayLike<number>, share: number): number {
  if (!samples.length) throw new Error('Nothing was measured.');
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]!;
}

export function median(samples: ArrayLike<number>): number {
  return percentile(samples, 0.5);
}

/** Each figure's own median over the rounds. */
export function medians<Name extends string>(rounds: Record<Name, number>[]): Record<Name, number> {
  const names = Object.keys(rounds[0] ?? {}) as Name[];
  const pairs = names.map((name) => [name, median(rounds.map((round) => round[name]))]);
  return Object.fromEntries(pairs) as Record<Name, number>;
}
