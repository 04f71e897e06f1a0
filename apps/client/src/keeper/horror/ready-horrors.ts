import type { Values } from '@brink/events';
import { folded, searchWords } from '@brink/rules/client';
import { recall, remember } from '../../shell/device.ts';

const MOST_RECENT = 3;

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

/** The horrors last called from this device, latest first. */
export const recentHorrors = (table: string): Values[] =>
  JSON.parse(recall(`horrors/${table}`) ?? '[]') as Values[];

export function noteCalled(table: string, horror: Values): void {
  const recent = distinct([horror, ...recentHorrors(table)]).slice(0, MOST_RECENT);
  remember(`horrors/${table}`, JSON.stringify(recent));
}
