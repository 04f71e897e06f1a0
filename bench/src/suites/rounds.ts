import { medians } from '../support/statistics.ts';
import { type Options, progress } from '../support/suite.ts';

/** Measures each entrant in turn, round after round, so that a slow spell of the machine falls on all alike. */
export async function interleave<Entrant extends { label: string }, Figure extends string>(
  entrants: Entrant[],
  { rounds }: Options,
  measure: (entrant: Entrant, round: number) => Promise<Record<Figure, number>>,
): Promise<Map<Entrant, Record<Figure, number>>> {
  const results = new Map(entrants.map((entrant) => [entrant, [] as Record<Figure, number>[]]));
  for (let round = 1; round <= rounds; round++) {
    for (const [entrant, figures] of results) {
      progress(`round ${round} of ${rounds}: ${entrant.label}`);
      figures.push(await measure(entrant, round));
    }
  }
  return new Map([...results].map(([entrant, figures]) => [entrant, medians(figures)]));
}
