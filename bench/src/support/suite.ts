import type { Report } from './report.ts';

export interface Options {
  /** Every suite of this run. */
  suites: string[];
  /** Tiny sizes, which show only that the suite works. */
  quick: boolean;
  rounds: number;
  /** The rows to measure; absent, all of them. */
  only?: string[];
  /** A folder for CPU profiles of Brink. */
  profile?: string;
}

/** A suite stops whatever it starts, and throws if the work was not really done. */
export type Suite = (options: Options) => Promise<Report>;

/** Progress goes to stderr, so that stdout holds only results. */
export function progress(text: string): void {
  console.error(`… ${text}`);
}
