import { expect, test } from 'vitest';
import { KEEPER, SCREEN } from '../../testing/table.ts';
import { PSEUDO } from '../../words/language.ts';
import { FACTS as SHARED } from '../savage/messages.ts';
import { toldTo } from '../savage/testing/readings.ts';
import { nameless } from './index.ts';
import { FACTS } from './messages.ts';
import { fracture, JUMPY, withLena } from './testing/lena.ts';

test('step names, which logs store, stay as released', () => {
  expect(nameless.steps.map(({ name }) => name).sort()).toEqual([
    'hindrance',
    'rest',
    'rest.reroll',
    'sanity',
    'sanity.reroll',
    'victory',
    'victory.reroll',
  ]);
});

test('fact types, which logs store, stay as released', () => {
  expect(Object.keys({ ...SHARED, ...FACTS }).sort()).toEqual([
    'benny.earned',
    'benny.lacking',
    'benny.rerolled',
    'benny.spent',
    'hindrance.eased',
    'hindrance.gained',
    'hindrance.lifted',
    'horror.explained',
    'mind.fractured',
    'mind.mended',
    'mind.scarred',
    'rank.lost',
    'rank.regained',
    'rank.unchanged',
    'ranks.exhausted',
    'rattled.began',
    'rattled.ended',
    'wounds.set',
  ]);
});

const KEEPERS = 'Jumpy | Minor | −2 to Notice.\nStammer | Minor | Words fail.\nCold Hands | Minor';

test.each([
  [1, 'Jumpy.', ''],
  [2, 'Stammer. Words fail.', ' Words fail.'],
  [3, 'Cold Hands.', ''],
])('with numbers hidden, so are the rest owed and any figure in an effect (%i)', (face, told, effect) => {
  const table = withLena({}, { insanityTable: KEEPERS });
  table.run({ type: 'table.configure', settings: { numbers: 'hidden', disordersOnScreen: true } });
  fracture(table, face);
  expect(toldTo(table, SCREEN).at(-1)).toBe(`Lena gains a Minor hindrance: ${told}`);
  expect(table.character('lena', SCREEN).card.conditions).toMatchObject([
    { detail: `Minor, lifts with rest.${effect}` },
  ]);
});

test('a hindrance stays off a screen that names no disorders', () => {
  const table = withLena();
  table.run({ type: 'table.configure', settings: { disordersOnScreen: false } });
  table.act('lena', 'add-hindrance', { hindrance: 'jumpy' });
  expect(toldTo(table, SCREEN)).toEqual(["Lena's mind fractures, and only rest will mend it."]);
  table.act('lena', 'remove-hindrance', { hindrance: 'jumpy' });
  expect(toldTo(table, SCREEN)).toEqual(["Something in Lena's mind mends."]);
});

test("a hindrance that is held is translated if it is ours, and left as typed if it is the Keeper's", () => {
  const labels = ['', KEEPERS].map((insanityTable) => {
    const table = withLena({}, { insanityTable });
    fracture(table, JUMPY);
    const reader = { ...KEEPER, language: PSEUDO };
    return table.character('lena', reader).card.conditions[0]?.label;
  });
  expect(labels).toEqual(['Ĵúɱþý', 'Jumpy']);
});
