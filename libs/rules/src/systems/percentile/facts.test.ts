import { describe, expect, test } from 'vitest';
import { PSEUDO } from '../../words/language.ts';
import { OWNER, SCREEN } from '../testing/solo.ts';
import { EDITIONS, Investigator } from './testing/investigator.ts';

describe.each(EDITIONS)('%s', (edition) => {
  const ada = (sheet = {}) => new Investigator(edition, sheet);

  test('a loss is stored as a fact, and worded from it', () => {
    const lost = ada().lose(4);
    expect(JSON.stringify(lost.table.entries.at(-1))).toContain('{"type":"san.lost","amount":4,"left":56}');
    expect(lost.told()).toEqual(['Ada loses 4 SAN, leaving 56.']);
  });

  test('with numbers hidden, losses, gains and the Mythos are told in words', () => {
    const hidden = ada({ san: 95 }).configure({ numbers: 'hidden' });
    expect(hidden.lose(4).told(OWNER)).toEqual(['Ada is shaken.']);
    expect(hidden.act('award', { dice: '20' }).told(OWNER)).toEqual(['Ada feels steadier.']);
    expect(hidden.told()).toEqual(['Ada regains 8 SAN, reaching 99, which is as high as it can go.']);
    expect(hidden.act('award', { dice: '1' }).told(OWNER)).toEqual(['Ada is no steadier than before.']);
    expect(hidden.act('learn-mythos').told(OWNER)).toEqual([
      'Ada knows more of the Mythos now, and can never unlearn it.',
    ]);
    expect(hidden.told()).toEqual(["Ada's Cthulhu Mythos rises to 1. SAN falls to its new ceiling of 98."]);
    expect(hidden.lose(5).told(OWNER)).toEqual(['Ada is shaken to the core.']);
  });

  test('with numbers hidden, therapy shows without its wait', () => {
    const { table } = ada().configure({ numbers: 'hidden' }).regimen({ therapist: 50 });
    expect(table.character('ada', OWNER).card.conditions).toEqual([{ label: 'In therapy', tone: 'good' }]);
    expect(table.card('ada').conditions[0]?.detail).toBe('Next roll in 1 month.');
  });

  test('a scar stays off a screen that names no disorders, and its digits are only text', () => {
    const scarred = ada().configure({ numbers: 'hidden', disordersOnScreen: false });
    const add = edition === 'coc6' ? 'add-mark' : 'add-phobia';
    for (const action of [add, add, 'lift-mark']) {
      scarred.act(action, { name: 'Room 13' });
      expect(scarred.told(OWNER)).toEqual([expect.stringContaining(': Room 13.')]);
      expect(scarred.told(SCREEN)).toEqual([]);
    }
  });
});

test('a suggestion is stored in English as before, and shown in the language of the reader', () => {
  const scarred = new Investigator('coc7')
    .act('add-phobia', { name: 'Darkness' })
    .act('add-phobia', { name: 'Moths' });
  expect(scarred.mind.scars).toMatchObject([{ name: 'Darkness' }, { name: 'Moths' }]);
  const reader = { ...OWNER, language: PSEUDO };
  expect(scarred.table.character('ada', reader).card.conditions.map(({ label }) => label)).toEqual([
    PSEUDO.respell('Phobia: Darkness'),
    `${PSEUDO.respell('Phobia')}: Moths`,
  ]);
});
