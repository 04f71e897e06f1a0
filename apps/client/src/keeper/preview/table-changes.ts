import type { Preview, SystemInfo, TableView, Values } from '@brink/events';
import type { Moment } from '@brink/rules/client';
import { dateText } from '../../components/clock-face.ts';
import {
  altered,
  type Change,
  type ChangeRow,
  differingPairs,
  fieldChanges,
  goneAndNew,
  timeText,
} from '../changes.ts';
import { TABLE_FIELDS } from '../table/table-fields.ts';
import { t } from '../text.ts';

const COUNTERS = ['session', 'scene'] as const;

export const clockRow = (before: Moment, after: Moment): ChangeRow => ({
  name: t('keeper.common.clock'),
  changes: altered(undefined, timeText(before.clock, before.start), timeText(after.clock, after.start)),
});

function startText({ start }: Partial<TableView>): string | undefined {
  const date = start && dateText({ clock: 0, start });
  return date ? t('keeper.changes.dated', { date, time: start.time }) : start?.time;
}

function preparedChanges(before: Values[] = [], after: Values[] = []): Change[] {
  const text = ({ name }: Values): string => t('keeper.changes.prepared', { name: String(name) });
  return differingPairs(before, after, text).map(([was, is]) =>
    was && is
      ? { label: t('keeper.changes.prepared-altered', { name: String(is.name) }) }
      : { before: was && text(was), after: is && text(is) },
  );
}

/** What differs in the table's own fields, but for the clock. */
export function tableRow({ before, after }: Preview['table'], info: SystemInfo): ChangeRow {
  const entries = info.disorderTables.flatMap((table) => table.entries);
  const struck = ({ settings }: Partial<TableView>): string[] =>
    (settings?.struck ?? []).map((id) =>
      t('keeper.changes.struck', { entry: entries.find((entry) => entry.id === id)?.label ?? id }),
    );
  const form = ({ name, settings }: Partial<TableView>): Values => ({ name, ...settings, struck: null });
  return {
    name: t('keeper.changes.table'),
    changes: [
      ...COUNTERS.flatMap((key) =>
        altered(t(`keeper.changes.${key}`), before[key]?.toString(), after[key]?.toString()),
      ),
      ...altered(t('keeper.changes.start'), startText(before), startText(after)),
      ...fieldChanges(TABLE_FIELDS, form(before), form(after)),
      ...goneAndNew(struck(before), struck(after)),
      ...fieldChanges(info.houseRules, before.houseRules ?? {}, after.houseRules ?? {}),
      ...preparedChanges(before.prepared, after.prepared),
      ...(before.notes === after.notes ? [] : [{ label: t('keeper.changes.notes') }]),
    ],
  };
}
