import type { DisorderTable, TableEntry } from '../../api/disorder-table.ts';

export type Severity = 'minor' | 'major';

export interface Hindrance extends TableEntry {
  name: string;
  severity: Severity;
  effect: string;
}

type Row = Pick<Hindrance, 'name' | 'severity' | 'effect'>;

const ROWS = { fewest: 2, most: 100 };
const LONGEST = { name: 60, effect: 300 };

/** The rules call for an Insanity table without printing one, so this one is Brink's own. */
const OUR_ROWS: readonly [name: string, severity: Severity, effect: string][] = [
  ['Jumpy', 'minor', 'Any sudden noise makes you start, cry out or drop what you hold.'],
  ['Sleepless', 'minor', 'You will not sleep without a lamp lit and someone on watch.'],
  ['Small Rituals', 'minor', 'Each lock must be tried three times before you can move on.'],
  ['Talisman', 'minor', 'One trinket keeps you safe. You will go back for it, whatever the risk.'],
  ['Muttering', 'minor', 'You argue with yourself under your breath, even when hiding.'],
  ['Unsteady Hands', 'minor', 'Delicate work takes you twice as long.'],
  ['Morbid Curiosity', 'minor', 'You have to look, however plainly you should not.'],
  ['Dread of the Dark', 'minor', 'You will not be the first into an unlit place, nor the last out.'],
  ['Faraway', 'minor', 'Your attention drifts, and people have to say things twice.'],
  ['Short Fuse', 'minor', 'Being doubted makes you furious.'],
  [
    'Signs Everywhere',
    'minor',
    'You find the same shape in wallpaper, tea leaves and stars, and must note it down.',
  ],
  ['Never Alone', 'minor', 'You find any excuse to stay in sight of another person.'],
  ['Lost Hours', 'major', 'Now and then you come to somewhere else, and only the Keeper knows what you did.'],
  ['The Whisperer', 'major', 'A voice that nobody else hears offers advice. Some of it is good.'],
  ['Watched', 'major', 'They have agents everywhere. You trust no stranger, and test your friends.'],
  ['Rooted by Fear', 'major', 'When the unnatural appears, you lose your first turn to it.'],
  ['Stricken Silent', 'major', 'You cannot speak of what you saw, and in danger you cannot speak at all.'],
  ['Nothing Matters', 'major', 'You have seen how small we are, and take no care for your own safety.'],
  ['Borrowed Faces', 'major', 'At times you are sure that someone close to you has been replaced.'],
  ['The Calling', 'major', 'Part of you longs to see it again, and leaves doors unlocked for it.'],
];

const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .replaceAll(' ', '-');

const tableOf = (name: string, rows: readonly Row[]): DisorderTable<Hindrance> => ({
  id: 'insanity',
  name,
  entries: rows.map((row, index) => ({ ...row, id: idOf(row.name), upTo: index + 1 })),
});

const OUR_TABLE = tableOf(
  "Insanity table (Brink's own)",
  OUR_ROWS.map(([name, severity, effect]) => ({ name, severity, effect })),
);

/** A row, or what is wrong with the line. Tabs are taken too, as rows pasted from a spreadsheet have them. */
function readRow(line: string): Row | string {
  const [name = '', grade = '', ...rest] = line.split(/[|\t]/).map((cell) => cell.trim());
  const severity = grade.toLowerCase();
  const effect = rest.filter(Boolean).join(' ');
  if (!idOf(name)) return 'needs a name';
  if (name.length > LONGEST.name) return `has a name of more than ${LONGEST.name} characters`;
  if (severity !== 'minor' && severity !== 'major') return 'must read "Name | Minor or Major | effect"';
  if (effect.length > LONGEST.effect) return `has an effect of more than ${LONGEST.effect} characters`;
  return { name, severity, effect };
}

function readRows(text: string): Row[] | string {
  const rows = new Map<string, Row>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const row = readRow(line);
    if (typeof row === 'string') return `line ${index + 1} ${row}`;
    if (rows.has(idOf(row.name))) return `line ${index + 1} repeats "${row.name}"`;
    rows.set(idOf(row.name), row);
  }
  return rows.size < ROWS.fewest || rows.size > ROWS.most
    ? `must have ${ROWS.fewest} to ${ROWS.most} hindrances, one on each line`
    : [...rows.values()];
}

export function tableFault(text: string): string | null {
  const rows = text.trim() ? readRows(text) : [];
  return typeof rows === 'string' ? rows : null;
}

/** The Keeper's table, from the text of the house rule; ours where that is empty. */
export function insanityTable(text: string): DisorderTable<Hindrance> {
  const rows = readRows(text);
  return typeof rows === 'string' ? OUR_TABLE : tableOf("Insanity table (the Keeper's)", rows);
}
