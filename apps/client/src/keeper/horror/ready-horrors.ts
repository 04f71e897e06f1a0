import type { LogEntry, Values } from '@brink/events';
import { folded, searchWords } from '@brink/rules/client';
import { recall, remember } from '../../shell/device.ts';

const MOST_RECENT = 3;
/** More than are shown, so that an undo brings back the chip that its call pushed out. */
const CALLS_KEPT = 20;

export const nameOf = (horror: Values): string => (typeof horror.name === 'string' ? horror.name : '');

/** The first horror of each name. */
export function distinct(horrors: Values[]): Values[] {
  const seen = new Set<string>();
  return horrors.filter((horror) => {
    const name = folded(nameOf(horror));
    return !seen.has(name) && seen.add(name);
  });
}

export function matching(horrors: Values[], query: string): Values[] {
  const words = searchWords(query);
  return horrors.filter((horror) => words.every((word) => folded(nameOf(horror)).includes(word)));
}

interface Called {
  seq: number;
  horror: Values;
}

function calledAt(table: string): Called[] {
  const calls = recall(`called/${table}`);
  if (calls) return JSON.parse(calls) as Called[];
  // 0.1.0 stored the horrors alone.
  return (JSON.parse(recall(`horrors/${table}`) ?? '[]') as Values[]).map((horror) => ({ seq: 0, horror }));
}

function keep(table: string, calls: Called[]): void {
  remember(`called/${table}`, JSON.stringify(calls));
}

/** The horrors last called from this device, latest first. One that is saved has the numbers it was saved with. */
export function recentHorrors(table: string, prepared: Values[] = []): Values[] {
  return distinct(calledAt(table).map(({ horror }) => horror))
    .slice(0, MOST_RECENT)
    .map((horror) => prepared.find((saved) => folded(nameOf(saved)) === folded(nameOf(horror))) ?? horror);
}

export function noteCalled(table: string, horror: Values, seq: number): void {
  keep(table, [{ seq, horror }, ...calledAt(table)].slice(0, CALLS_KEPT));
}

export function forgetUndone(table: string, entries: LogEntry[]): void {
  const calls = calledAt(table);
  const standing = calls.filter((call) => !entries.some(({ seq, undone }) => undone && seq === call.seq));
  if (standing.length < calls.length) keep(table, standing);
}
