import { parseArgs } from 'node:util';
import { Scratch } from '../../apps/server/src/store/testing/stores.ts';
import { check } from './checker.ts';
import { ordeal } from './ordeal.ts';
import { privateRedis, sqlite, twoServers } from './rigs.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now()) },
    faults: { type: 'string', default: '200' },
    commands: { type: 'string', default: '100000' },
  },
});
const { seed } = values;
const [faults, commands] = [Number(values.faults), Number(values.commands)];
if (!(faults >= 0 && commands > 0)) throw new Error('--faults and --commands take numbers.');

/** The two servers get the whole measure, and each embedded store a tenth on top. */
const RUNS = [
  { name: 'two servers on one Redis', build: twoServers, share: 1 },
  { name: 'a private Redis', build: privateRedis, share: 0.1 },
  { name: 'SQLite', build: sqlite, share: 0.1 },
];
/** The longest outlasts both the clients' patience and the store's. */
const PAUSES_MS = [50, 100, 200, 300, 500, 800, 2500, 4500];

const scratch = new Scratch();
process.once('SIGINT', () => void scratch.clear().finally(() => process.exit(130)));
console.log(`Seed ${seed}`);

for (const { name, build, share } of RUNS) {
  const began = performance.now();
  try {
    const outcome = await ordeal(scratch, await build(scratch), {
      seed,
      tables: 8,
      faults: Math.ceil(faults * share),
      commands: commands * share,
      pausesMs: PAUSES_MS,
      report: (line) => console.error(`  ${line}`),
    });
    const violations = outcome.histories.flatMap(check);
    const sendings = outcome.histories.flatMap(({ testimonies }) =>
      testimonies.flatMap((each) => each.sendings),
    );
    console.log(name, {
      faults: outcome.faults,
      accepted: outcome.accepted,
      refused: sendings.filter(({ ack }) => !ack.ok).length,
      resentInDoubt: sendings.filter(({ inDoubt }) => inDoubt).length,
      violations: violations.length,
      seconds: Math.round((performance.now() - began) / 1000),
    });
    for (const { kind, detail } of violations.slice(0, 20)) console.log(`  ${kind}: ${detail}`);
    if (violations.length > 0) process.exitCode = 1;
  } finally {
    await scratch.clear();
  }
}
