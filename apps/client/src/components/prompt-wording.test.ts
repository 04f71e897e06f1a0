import type { Prompt } from '@brink/events';
import { expect, it } from 'vitest';
import { diceText } from './prompt-wording.ts';

const prompt: Prompt = { id: '1', title: 'Ghoul', label: 'Roll', by: 'player', visibility: 'table', at: 0 };

it.each<[string, Partial<Prompt>]>([
  ['d100', { dice: [{ sides: 100 }] }],
  ['2d6 + d4 − d4', { dice: [{ sides: 6 }, { sides: 6 }, { sides: 4 }, { sides: 4, subtracted: true }] }],
  ['d8 and Wild d6, keep the best', { dice: [{ sides: 8 }, { sides: 6, label: 'Wild' }], reading: 'best' }],
  ['d100 with a bonus die', { dice: [{ sides: 100 }, { sides: 10 }], reading: 'bonus' }],
  ['d100 with 2 penalty dice', { dice: [{ sides: 100 }, { sides: 10 }, { sides: 10 }], reading: 'penalty' }],
  ['d8 again', { dice: [{ sides: 8 }], entered: [[8], [2]], reading: 'best' }],
])('dice read as %s', (text, roll) => {
  expect(diceText({ ...prompt, ...roll })).toBe(text);
});
