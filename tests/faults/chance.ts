import { createHash } from 'node:crypto';

/** Choices that follow from a seed. Each actor has its own, so that timing does not change who draws what. */
export class Chance {
  private draws = 0;

  constructor(private readonly seed: string) {}

  for(actor: string): Chance {
    return new Chance(`${this.seed}/${actor}`);
  }

  /** From 0 to `bound - 1`. */
  below(bound: number): number {
    return createHash('sha256').update(`${this.seed} ${this.draws++}`).digest().readUInt32BE() % bound;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]!);
  }
}
