import type { ResultTable } from '../support/report.ts';
import { median } from '../support/statistics.ts';

export async function timed<T>(work: () => Promise<T>): Promise<[ms: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Samples by row and size, which become a table of medians with the growth from the smallest size to the largest. */
export class Figures {
  private readonly rows = new Map<string, Map<number, number[]>>();

  constructor(
    private readonly title: string,
    private readonly sizes: number[],
  ) {}

  add(row: string, size: number, sample: number): void {
    const cells = this.rows.get(row) ?? new Map<number, number[]>();
    this.rows.set(row, cells.set(size, [...(cells.get(size) ?? []), sample]));
  }

  async time<T>(row: string, size: number, work: () => Promise<T>): Promise<T> {
    const [ms, result] = await timed(work);
    this.add(row, size, ms);
    return result;
  }

  at(row: string, size: number): number {
    return median(this.rows.get(row)?.get(size) ?? []);
  }

  growth(row: string): number {
    return this.at(row, this.sizes.at(-1)!) / this.at(row, this.sizes[0]!);
  }

  growths(): { row: string; growth: number }[] {
    return [...this.rows.keys()].map((row) => ({ row, growth: this.growth(row) }));
  }

  toTable(): ResultTable {
    const { title, sizes } = this;
    return {
      title,
      columns: [
        '',
        ...sizes.map((size) => size.toLocaleString('en')),
        `growth, for ${sizes.at(-1)! / sizes[0]!}× the size`,
      ],
      rows: [...this.rows.keys()].map((row) => [
        row,
        ...sizes.map((size) => this.at(row, size)),
        this.growth(row),
      ]),
    };
  }
}
