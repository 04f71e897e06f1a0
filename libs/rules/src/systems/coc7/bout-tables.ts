import type { Message } from '@brink/events';
import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';
import { m } from './messages.ts';

export interface BoutKind extends TableEntry {
  story: Message;
}

const onD10 = (rows: [id: string, name: Message, story: Message][]): BoutKind[] =>
  rows.map(([id, name, story], index) => ({ id, name, story, upTo: index + 1 }));

export const BOUTS_IN_COMPANY: DisorderTable<BoutKind> = {
  id: 'bout',
  name: m('bout.table'),
  entries: onD10([
    ['amnesia', m('bout.amnesia'), m('bout.amnesia.story')],
    ['bodily-symptom', m('bout.bodily-symptom'), m('bout.bodily-symptom.story')],
    ['violence', m('bout.violence'), m('bout.violence.story')],
    ['paranoia', m('bout.paranoia'), m('bout.paranoia.story')],
    ['mistaken-loved-one', m('bout.mistaken-loved-one'), m('bout.mistaken-loved-one.story')],
    ['faint', m('bout.faint'), m('bout.faint.story')],
    ['flight', m('bout.flight'), m('bout.flight.story')],
    ['hysterics', m('bout.hysterics'), m('bout.hysterics.story')],
    ['phobia', m('bout.phobia'), m('bout.phobia.story')],
    ['mania', m('bout.mania'), m('bout.mania.story')],
  ]),
};

export const BOUTS_IN_SUMMARY: DisorderTable<BoutKind> = {
  id: 'summary',
  name: m('summary.table'),
  entries: onD10([
    ['amnesia', m('summary.amnesia'), m('summary.amnesia.story')],
    ['robbed', m('summary.robbed'), m('summary.robbed.story')],
    ['battered', m('summary.battered'), m('summary.battered.story')],
    ['violence', m('summary.violence'), m('summary.violence.story')],
    ['zealotry', m('summary.zealotry'), m('summary.zealotry.story')],
    ['seeks-loved-one', m('summary.seeks-loved-one'), m('summary.seeks-loved-one.story')],
    ['locked-up', m('summary.locked-up'), m('summary.locked-up.story')],
    ['fled-far', m('summary.fled-far'), m('summary.fled-far.story')],
    ['phobia', m('summary.phobia'), m('summary.phobia.story')],
    ['mania', m('summary.mania'), m('summary.mania.story')],
  ]),
};

export const boutTable = (summary: boolean): DisorderTable<BoutKind> =>
  summary ? BOUTS_IN_SUMMARY : BOUTS_IN_COMPANY;

export const boutKind = (summary: boolean, id: string | null): BoutKind | undefined =>
  boutTable(summary).entries.find((entry) => entry.id === id);
