import type { CharacterView, Condition, Prompt, Start, SystemInfo, TableView, Values } from '@brink/events';
import { needed } from '@brink/rules/words';
import { say } from '../../shell/language.ts';
import {
  altered,
  type Change,
  differingPairs,
  fieldChanges,
  goneAndNew,
  same,
  timeText,
} from '../changes.ts';
import { regimenOf } from '../party/character-fields.ts';
import { t } from '../text.ts';
import { stillSeen } from '../wording.ts';

type Lasting = Pick<Condition, 'label' | 'detail' | 'until'>;

function readings({ name, card }: CharacterView): Map<string, string> {
  return new Map([
    [t('keeper.character.name'), name],
    ...(card.gauge ? [[card.gauge.label, card.gauge.text] as const] : []),
    ...card.stats.map(({ label, value }) => [label, value] as const),
  ]);
}

function readingChanges(before: CharacterView, after: CharacterView): Change[] {
  const [was, is] = [readings(before), readings(after)];
  const has = ({ card }: CharacterView): boolean =>
    card.conditions.some(({ label }) => label === after.card.word);
  return [
    ...[...new Set([...was.keys(), ...is.keys()])].flatMap((label) =>
      altered(label, was.get(label), is.get(label)),
    ),
    // The word is often the gravest condition, which is told with the others.
    ...(has(after) && !has(before) ? [] : altered(undefined, before.card.word, after.card.word)),
  ];
}

const lastingText = ({ label, until }: Lasting, start: Start): string =>
  until === undefined ? label : t('keeper.changes.until', { label, time: timeText(until, start) });

const endText = ({ until }: Lasting, start: Start): string =>
  until === undefined ? t('keeper.changes.no-end') : timeText(until, start);

/** Conditions or timers: those that come and go, and the ends and details of those that stay. */
function lastingChanges(before: Lasting[], after: Lasting[], start: Start): Change[] {
  return differingPairs(before, after, ({ label }) => label).flatMap(([was, is]) => {
    if (!was || !is) return { before: was && lastingText(was, start), after: is && lastingText(is, start) };
    const { label } = is;
    const changes = [
      ...altered(t('keeper.changes.ends', { label }), endText(was, start), endText(is, start)),
      ...altered(label, was.detail, is.detail),
    ];
    return changes.length ? changes : { label: t('keeper.changes.field', { label }) };
  });
}

function promptChanges(before: Prompt[], after: Prompt[], text: (prompt: Prompt) => string): Change[] {
  // A prompt that is asked again has a new id, which is no news.
  const unnumbered = (prompts: Prompt[]): Prompt[] => prompts.map((prompt) => ({ ...prompt, id: '' }));
  const need = ({ target }: Prompt): string | undefined => target && say(needed(target));
  return differingPairs(unnumbered(before), unnumbered(after), ({ label }) => label).flatMap(([was, is]) => {
    if (!was || !is) return { before: was && text(was), after: is && text(is) };
    const changes = [...altered(text(is), was.title, is.title), ...altered(text(is), need(was), need(is))];
    return changes.length ? changes : { label: t('keeper.changes.terms', { prompt: is.label }) };
  });
}

function owedChanges(before: CharacterView, after: CharacterView): Change[] {
  const owed = ({ prompt }: CharacterView): Prompt[] => (prompt ? [prompt] : []);
  return [
    ...promptChanges(owed(before), owed(after), ({ label }) => t('keeper.changes.owes', { prompt: label })),
    ...altered(t('keeper.changes.queued'), String(before.queued), String(after.queued)),
    ...promptChanges(before.asides ?? [], after.asides ?? [], ({ label }) =>
      t('keeper.changes.aside', { prompt: label }),
    ),
  ];
}

const states = (character: CharacterView): string[] => [
  ...(character.away ? [t('keeper.character.away')] : []),
  ...(character.retired ? [t('keeper.changes.retired')] : []),
  ...stillSeen(character),
];

/** What differs between two states of a character, as the Keeper would say it. */
export function characterChanges(
  before: CharacterView | null,
  after: CharacterView | null,
  info: SystemInfo,
  { seats, start }: Pick<TableView, 'seats' | 'start'>,
): Change[] {
  if (!before || !after) return [{ [before ? 'before' : 'after']: t('keeper.changes.at-the-table') }];
  const player = ({ seat }: CharacterView): string =>
    seats.find(({ id }) => id === seat)?.name ?? t('keeper.character.played-by-keeper');
  return [
    ...readingChanges(before, after),
    ...lastingChanges(before.card.conditions, after.card.conditions, start),
    ...lastingChanges(before.card.timers, after.card.timers, start),
    ...owedChanges(before, after),
    ...goneAndNew(states(before), states(after)),
    ...altered(t('keeper.character.played-by'), player(before), player(after)),
    ...fieldChanges(info.sheet, before.sheet, after.sheet),
    ...fieldChanges(info.regimen, regimenOf(before), regimenOf(after)),
    ...(before.notes === after.notes ? [] : [{ label: t('keeper.changes.notes') }]),
  ];
}

/** What differs in the mind behind the card, much of which the card repeats. */
export function innerChanges(before: CharacterView, after: CharacterView, info: SystemInfo): Change[] {
  const seen = ({ seenByTable, seenByOwner }: CharacterView): unknown => [seenByTable, seenByOwner];
  const hasLabel = (key: string): boolean => info.override.some((field) => field.key === key);
  const part = ({ mind }: CharacterView, labelled: boolean): Values =>
    Object.fromEntries(
      Object.entries(mind).filter(([key]) => key !== 'regimen' && hasLabel(key) === labelled),
    );
  return [
    ...fieldChanges(info.override, part(before, true), part(after, true)),
    ...(same(part(before, false), part(after, false)) ? [] : [{ label: t('keeper.changes.memory') }]),
    ...(same(seen(before), seen(after)) ? [] : [{ label: t('keeper.changes.seen') }]),
    ...(same(before.course, after.course) ? [] : [{ label: t('keeper.changes.course') }]),
  ];
}
