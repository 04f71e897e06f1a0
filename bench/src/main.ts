import { resolve } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { describeMachine, type Report, toMarkdown } from './support/report.ts';
import type { Options, Suite } from './support/suite.ts';

/** Each is loaded only when it is run. */
const SUITES: Record<string, () => Promise<Suite>> = {
  cpu: async () => (await import('./suites/commands.ts')).cpu,
  latency: async () => (await import('./suites/commands.ts')).latency,
  join: async () => (await import('./suites/join.ts')).join,
  scale: async () => (await import('./suites/scale.ts')).scale,
  memory: async () => (await import('./suites/scale.ts')).memory,
  campaign: async () => (await import('./width/campaign/suite.ts')).campaign,
  features: async () => (await import('./width/features/suite.ts')).features,
  browser: async () => (await import('./width/browser/suite.ts')).browser,
};
const BY_NAME_ONLY = ['memory'];

function parseRounds(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[suite...]', `default: all but ${BY_NAME_ONLY.join(', ')}`).choices(Object.keys(SUITES)),
  )
  .option('--quick', 'tiny sizes, which show only that the benchmark works', false)
  .option('--json', 'print one JSON document, not Markdown', false)
  .option('--only <names>', 'measure only these rows, as in brink,floor', (text) => text.split(','))
  .option('--rounds <n>', 'rounds to take the median of (default: 3, or 1 with --quick)', parseRounds)
  .option('--profile <dir>', "save CPU profiles of Brink's measured parts there", (path) => resolve(path))
  .parse();

const flags = program.opts<Omit<Options, 'suites' | 'rounds'> & { rounds?: number; json: boolean }>();
const suites = program.args.length
  ? program.args
  : Object.keys(SUITES).filter((name) => !BY_NAME_ONLY.includes(name));
const options: Options = { ...flags, suites, rounds: flags.rounds ?? (flags.quick ? 1 : 3) };

const machine = describeMachine();
const reports: Record<string, Report> = {};
if (!flags.json) console.log(`${machine}. Rounds: ${options.rounds}.\n`);
for (const name of suites) {
  const suite = await SUITES[name]!();
  reports[name] = await suite(options);
  if (!flags.json) console.log(toMarkdown(name, reports[name]));
}
if (flags.json) console.log(JSON.stringify({ machine, options, reports }, null, 2));
