import { describe, expect, test } from 'vitest';
import { HOUR, ROUND } from '../../words/time.ts';
import { Investigator } from '../percentile/testing/investigator.ts';
import { SCREEN } from '../testing/solo.ts';

const ada = () => new Investigator('coc7');
/** Temporarily insane for two hours, with the bout's kind still to settle. */
const seized = (who = ada()) => who.lose(5).roll(1, 2);
const inBout = () => seized().roll(6, 4);

describe('a bout', () => {
  test.each([
    ['temporary', seized],
    ['indefinite', () => ada().lose(12)],
  ])('opens %s insanity', (_, insane) => {
    expect(insane().prompt).toMatchObject({ label: 'Bout of madness', by: 'keeper', dice: [{ sides: 10 }] });
  });

  test.each([
    [1, 'Amnesia', 'Amnesia'],
    [2, 'Bodily symptom', 'Robbed'],
    [3, 'Violence', 'Battered'],
    [4, 'Paranoia', 'Violence'],
    [5, 'Mistaken loved one', 'Zealotry'],
    [6, 'Faint', 'Seeks a loved one'],
    [7, 'Flight', 'Locked up'],
    [8, 'Hysterics', 'Fled far'],
    [9, 'Phobia', 'Phobia'],
    [10, 'Mania', 'Mania'],
  ])('on a %i is %s in company, and %s in summary', (face, company, summary) => {
    expect(seized().roll(face).conditions[1]).toBe(company);
    expect(seized().choose('summary').roll(face).conditions[1]).toBe(summary);
  });

  test('can be picked', () => {
    expect(seized().choose('flight').conditions).toEqual(['Bout of madness', 'Flight', 'Temporarily insane']);
  });

  test('lasts 1D10 rounds in company', () => {
    const waiting = inBout().wait(4 * ROUND - 1);
    expect(waiting.card.conditions[0]).toMatchObject({ label: 'Bout of madness', until: 4 * ROUND });
    expect(waiting.wait(1).conditions).toEqual(['Temporarily insane']);
  });

  test.each([
    ['the scene', (who: Investigator) => who.end('scene')],
    ['a new session', (who: Investigator) => (who.table.run({ type: 'session.start' }), who)],
    ["the Keeper's word", (who: Investigator) => who.act('end-bout')],
  ])('in company ends with %s, and the insanity stays', (_, finish) => {
    expect(finish(inBout()).conditions).toEqual(['Temporarily insane']);
  });

  test('in summary lasts 1D10 hours, outlives the scene, and holds the insanity until it is over', () => {
    const away = seized()
      .choose('summary')
      .roll(2, 5)
      .end('scene')
      .wait(5 * HOUR - 1);
    expect(away.conditions).toEqual(['Bout of madness', 'Robbed', 'Temporarily insane']);
    expect(away.wait(1).conditions).toEqual([]);
  });

  test('in summary is over once the day has been ended', () => {
    const next = ada().lose(12).choose('summary').roll(2, 2).end('day').end('day');
    expect(next.face('0/1').prompt?.label).toBe('Sanity roll');
  });

  test.each(['1D10/1D100', '20'])('shields the mind from a loss of %s', (loss) => {
    const { mind, prompt } = inBout().face(loss);
    expect([mind.san, mind.lostToday, prompt]).toEqual([55, 5, null]);
  });

  test.each([
    [9, 'Phobia: Wells'],
    [10, 'Mania: Wells'],
  ])('on a %i leaves “%s” behind', (face, mark) => {
    expect(seized().roll(face, 1).colour('Wells').act('recover').conditions).toEqual([mark]);
  });

  test('that is struck is not offered, and is rolled again', () => {
    const careful = seized(ada().strike('bout/violence'));
    expect(careful.prompt?.options?.map(({ id }) => id)).not.toContain('violence');
    expect(careful.roll(3, 4).conditions[1]).toBe('Paranoia');
  });

  test('goes unnamed on a screen that shows no disorders', () => {
    const { table } = inBout().act('add-phobia', { name: 'Wells' });
    table.run({ type: 'table.configure', settings: { disordersOnScreen: false } });
    const shown = JSON.stringify(table.view(SCREEN).characters);
    expect(shown).toMatch('Bout of madness');
    expect(shown).not.toMatch(/faint|wells/i);
  });
});

describe('underlying insanity', () => {
  const underlying = () => inBout().end('scene');

  test.each([
    ['temporary', underlying],
    ['indefinite', () => ada().lose(12).roll(6, 4).end('scene')],
  ])('when %s, 1 SAN lost starts a new bout', (insanity, insane) => {
    const { mind, prompt } = insane().lose(1);
    expect([mind.insanity, prompt?.label]).toEqual([insanity, 'Bout of madness']);
  });

  test('no loss, no bout', () => {
    expect(underlying().face('0/1').roll(1).mind.bout).toBeNull();
  });

  test('a loss of 5 brings the bout with no INT roll, and teaches no Mythos', () => {
    const { mind, prompt } = underlying().face('5', { mythos: true });
    expect([mind.mythos, mind.until, prompt?.label]).toEqual([0, 2 * HOUR, 'Bout of madness']);
  });

  test("deepens to indefinite at the day's limit, and then outlasts the hours", () => {
    expect(
      underlying()
        .lose(7)
        .roll(6, 1)
        .wait(3 * HOUR).mind.insanity,
    ).toBe('indefinite');
  });

  test('the Keeper can start a bout, and add phobias and manias', () => {
    const troubled = underlying().act('add-phobia', { name: 'Wells' }).act('add-mania', { name: 'Maps' });
    expect(troubled.conditions).toEqual(['Temporarily insane', 'Phobia: Wells', 'Mania: Maps']);
    expect(troubled.act('start-bout', { summary: true }).prompt?.label).toMatch('in summary');
  });
});
