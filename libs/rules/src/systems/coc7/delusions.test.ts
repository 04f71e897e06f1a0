import { expect, test } from 'vitest';
import { offersFor } from '../../index.ts';
import { Investigator } from '../percentile/testing/investigator.ts';
import { OWNER, SCREEN } from '../testing/solo.ts';

const DELUSION = { perceived: 'Your late sister waves from platform 2.', truth: 'A porter' };

const insane = () => new Investigator('coc7').set({ insanity: 'temporary' });
const deluded = () => insane().act('delusion', DELUSION);

function allSeenBy({ table }: Investigator, viewer = OWNER) {
  const entries = table.entries.map((entry) => table.told(entry.seq, viewer));
  return JSON.stringify([table.view(viewer), entries]);
}

test('a delusion shows its player what they perceive, the Keeper the truth, and the table nothing', () => {
  const ada = deluded();
  expect(ada.card.conditions.at(-1)?.detail).toMatch('A porter');
  ada.act('reality-check').roll(1);
  expect(allSeenBy(ada)).toMatch('late sister');
  expect(allSeenBy(ada)).not.toMatch(/porter|delusion/i);
  expect(allSeenBy(ada, SCREEN)).not.toMatch(/sister|porter|delusion/i);
});

test('its player cannot tell a delusion from something real', () => {
  const [real, unreal] = [true, false].map((isReal) => {
    const ada = insane().act('delusion', { ...DELUSION, real: isReal });
    const offers = offersFor(ada.table.state, OWNER, 'ada');
    return [offers, allSeenBy(ada), allSeenBy(ada.act('reality-check').roll(1))];
  });
  expect(real).toEqual(unreal);
});

test('a passed reality check dispels the delusion, at no cost', () => {
  expect(deluded().act('reality-check').roll(60).mind).toMatchObject({ san: 60, delusions: [], bout: null });
});

test('a failed one costs 1 SAN, which starts a bout, and the delusion stays', () => {
  const { mind, prompt } = deluded().act('reality-check').roll(61);
  expect(mind).toMatchObject({ san: 59, delusions: [DELUSION] });
  expect(prompt?.label).toBe('Bout of madness');
});

test('a reality check is open to the sane, and barred in a bout', () => {
  expect(new Investigator('coc7').offer('reality-check')?.barred).toBeNull();
  expect(insane().lose(1).settle().offer('reality-check')?.barred).toMatch('bout');
});

test('only the insane can be deluded', () => {
  expect(new Investigator('coc7').offer('delusion')).toBeUndefined();
});

test.each(['recover', 'dispel-delusions'])('%s ends the delusions', (action) => {
  expect(deluded().act(action).mind.delusions).toEqual([]);
});

test('an eleventh delusion is refused', () => {
  const ada = insane();
  for (let planted = 0; planted < 10; planted++) ada.act('delusion', DELUSION);
  expect(() => ada.act('delusion', DELUSION)).toThrow('too many');
});
