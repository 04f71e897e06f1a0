import type { CharacterView } from '@brink/events';
import { describeSystem, findSystem } from '@brink/rules';
import { playAtRandom, TestTable } from '@brink/rules/testing';
import { expect, it } from 'vitest';
import { differingPairs, same } from '../changes.ts';
import { characterChanges, innerChanges } from './character-changes.ts';

const withoutPromptId = (character: CharacterView): unknown => ({
  ...character,
  prompt: character.prompt && { ...character.prompt, id: '' },
});

it.each(['coc7', 'coc6', 'anguish', 'nameless', 'stark'])(
  'in %s, every difference that play makes to a character is put into words',
  (system) => {
    const table = new TestTable(system);
    const info = describeSystem(findSystem(system));
    let differences = 0;
    for (let step = 0; step < 200; step++) {
      const earlier = table.view().characters;
      playAtRandom(table, 1);
      const { characters, seats } = table.view();
      for (const before of earlier) {
        const after = characters.find(({ id }) => id === before.id)!;
        const changes = [
          ...characterChanges(before, after, info, { seats, start: { time: '08:00' } }),
          ...innerChanges(before, after, info),
        ];
        const differs = !same(withoutPromptId(before), withoutPromptId(after));
        expect(changes.length > 0, `step ${step}, ${before.id}`).toBe(differs);
        expect(JSON.stringify(changes)).not.toContain('[object');
        differences += Number(differs);
      }
    }
    expect(differences).toBeGreaterThan(50);
  },
);

it('of two namesakes, finds the one that differs', () => {
  const [rats, eyes, teeth] = ['rats', 'eyes', 'teeth'].map((detail) => ({ label: 'Delusion', detail }));
  expect(differingPairs([rats!, eyes!], [eyes!], ({ label }) => label)).toEqual([[rats, undefined]]);
  expect(differingPairs([rats!, eyes!], [eyes!, teeth!], ({ label }) => label)).toEqual([[rats, teeth]]);
});
