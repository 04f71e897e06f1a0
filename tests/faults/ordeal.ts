import { readEntry } from '@brink/rules';
import type { Entry } from '@brink/events';
import { eventually } from '../../apps/server/src/store/testing/redis-server.ts';
import type { Scratch } from '../../apps/server/src/store/testing/stores.ts';
import { Chance } from './chance.ts';
import { Evening } from './evening.ts';
import type { TableHistory } from './history.ts';
import type { Rig } from './rigs.ts';

export interface Plan {
  seed: string;
  tables: number;
  faults: number;
  /** At least this many are accepted, spread evenly between the faults. */
  commands: number;
  /** How long a pause lasts; one of these each time. */
  pausesMs: number[];
  /** How long clients get for the last entry to reach them. */
  settleMs?: number;
  /** Runs once the tables are set up. */
  prepare?(): void;
  report?(line: string): void;
}

export interface Outcome {
  storeKind: string;
  histories: TableHistory[];
  faults: Record<string, number>;
  accepted: number;
}

const RESUMES_WITHIN_MS = 60_000;

/** Plays tables on a rig while faults strike, every kind in turn, and gathers the evidence for the checker. */
export async function ordeal(scratch: Scratch, rig: Rig, plan: Plan): Promise<Outcome> {
  const chance = new Chance(plan.seed);
  const evenings: Evening[] = [];
  while (evenings.length < plan.tables) {
    evenings.push(scratch.own(await Evening.setUp(rig.servers, chance.for(`table ${evenings.length}`))));
  }
  plan.prepare?.();
  await Promise.all(evenings.map((evening) => evening.begin()));

  const accepted = () => evenings.reduce((sum, evening) => sum + evening.accepted, 0);
  const playOn = (since: string) => {
    const share = plan.commands / (plan.faults + 1) / plan.tables;
    const goals = evenings.map((evening) => evening.accepted + share);
    return eventually(() => {
      if (evenings.some((evening, index) => evening.accepted < goals[index]!)) {
        throw new Error(`Play did not go on after "${since}" (seed ${plan.seed}).`);
      }
    }, RESUMES_WITHIN_MS);
  };

  const faults: Outcome['faults'] = {};
  const due: string[] = [];
  await playOn('the start');
  for (let struck = 1; struck <= plan.faults; struck++) {
    if (due.length === 0) due.push(...chance.shuffled(Object.keys(rig.faults)));
    const name = due.pop()!;
    await rig.faults[name]!(chance, chance.pick(plan.pausesMs));
    faults[name] = (faults[name] ?? 0) + 1;
    for (const evening of evenings) evening.spreadOver(rig.servers.length);
    await playOn(name);
    plan.report?.(`fault ${struck} of ${plan.faults}, ${accepted()} commands: ${name}`);
  }
  await Promise.all(evenings.map((evening) => evening.end(plan.settleMs ?? RESUMES_WITHIN_MS)));

  const store = await scratch.open({ ...rig.store, besideServer: true });
  const histories: TableHistory[] = [];
  for (const { table, setUpAt, witnesses } of evenings) {
    const log: Entry[] = [];
    for (let page; (page = await store.read(table, log.length, 1000)).length > 0;) {
      log.push(...page.map((json) => readEntry(JSON.parse(json))));
    }
    histories.push({ log, setUpAt, testimonies: witnesses });
  }
  return { storeKind: store.kind, histories, faults, accepted: accepted() };
}
