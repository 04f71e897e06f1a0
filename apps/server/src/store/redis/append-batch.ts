import type { WaitingAppend } from '../gathering.ts';
import type { Appended } from '../store.ts';
import { keyOf, logOf } from './layout.ts';
import type { Link } from './link.ts';
import { publishOn, type News } from './news.ts';
import { APPEND, encodeKeys, evalOf } from './scripts.ts';
import type { Wire } from './wire.ts';

type Answer = 0 | [outcome: 'repeated' | 'conflict' | 'failed', detail: string | number];

const WRITTEN: Appended = { outcome: 'written' };

/**
 * One script for the whole batch. A cluster needs one for each table's slot, which still share a write and an fsync;
 * there nothing waits for them, or one silent node would hold up the tables of the others.
 */
export function appendBatch(link: Link, news: News, batch: WaitingAppend[]): Promise<void> | void {
  const write = (part: WaitingAppend[]): Promise<void> =>
    link
      .call((wire) => send(wire, news, part))
      .then(
        (answers) => answers.forEach((answer, index) => settle(link, part[index]!, answer)),
        (refusal: unknown) => part.forEach((waiting) => waiting.reject(refusal)),
      );
  if (!link.wire?.cluster) return write(batch);
  for (const part of byTable(batch)) void write(part);
}

function byTable(batch: WaitingAppend[]): Iterable<WaitingAppend[]> {
  const parts = new Map<string, WaitingAppend[]>();
  for (const waiting of batch) {
    const part = parts.get(waiting.append.table);
    if (part) part.push(waiting);
    else parts.set(waiting.append.table, [waiting]);
  }
  return parts.values();
}

function send(wire: Wire, news: News, batch: WaitingAppend[]): Promise<Answer[]> {
  const logs: string[] = [];
  const indexes: string[] = [];
  const rings: string[] = [];
  const entries: string[] = [];
  let listening = '';
  for (const { append } of batch) {
    const log = logOf(append.table);
    logs.push(log);
    indexes.push(keyOf(append.table, 'commands'));
    if (append.keys) rings.push(keyOf(append.table, 'keys'));
    listening += news.hearsItself(wire, log) ? '1' : '0';
    entries.push(
      String(append.seq),
      append.commandKey,
      append.json,
      append.keys ? encodeKeys(append.keys) : '',
    );
  }
  const args = [publishOn(wire), news.appendedPrefix, listening, ...entries];
  return wire.send(logs[0]!, evalOf(APPEND, logs.concat(indexes, rings), args));
}

function settle(link: Link, waiting: WaitingAppend, answer: Answer): void {
  if (answer === 0) return waiting.resolve(WRITTEN);
  const [outcome, detail] = answer;
  if (outcome === 'repeated') waiting.resolve({ outcome, seq: Number(detail) });
  else if (outcome === 'conflict') waiting.resolve({ outcome, head: Number(detail) });
  else waiting.reject(link.refusalFor(detail));
}
