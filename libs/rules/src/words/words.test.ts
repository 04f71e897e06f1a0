import { describe, expect, it } from 'vitest';
import { defineMessages, userText } from './catalogue.ts';
import { ENGLISH, PSEUDO } from './language.ts';
import { allOf, sentences } from './phrases.ts';
import { redact, visibleParams } from './redact.ts';
import { about, word } from './word.ts';

const m = defineMessages(
  {
    'test.lost': '{who} loses {amount, plural, one {# point} other {# points}} to {fear}.',
    'test.shaken': '{who} is shaken by {fear}.',
    'test.wait': '{left} to go, at {modifier}.',
    'test.calm': 'All is calm.',
    'test.undeclared': 'The answer is {answer}.',
  },
  {
    'test.lost': { params: { amount: 'number', fear: 'disorder' }, vague: 'test.shaken' },
    'test.shaken': { params: { fear: 'disorder' } },
    'test.wait': { params: { left: 'duration', modifier: 'modifier' } },
  },
);

const ALL = { numbers: true, allNumbers: true, disorders: true };
const NO_NUMBERS = { ...ALL, numbers: false, allNumbers: false };
const lost = m('test.lost', { amount: 2, fear: userText("Room 101's {door}") });
const wait = m('test.wait', { left: 7200, modifier: -2 });
const told = (message, clearance) => {
  const shown = redact(message, clearance);
  return shown && word(shown, ENGLISH, 'Ada');
};

describe('wording', () => {
  it('writes each kind of parameter, and leaves a user’s text as it is', () => {
    expect(word(lost, ENGLISH, 'Ada')).toBe("Ada loses 2 points to Room 101's {door}.");
    expect(word(about('Bram', lost), ENGLISH, 'Ada')).toMatch(/^Bram loses/);
    expect(word(wait, ENGLISH)).toBe('2 hours to go, at −2.');
    expect(word(allOf(['A', 'B', 'C'].map(userText)), ENGLISH)).toBe('A, B and C');
  });

  it('accents every word of a catalogue in the pseudo-language, and nothing else', () => {
    expect(word(sentences(lost, wait), PSEUDO, 'Ada').match(/[a-z]+/gi)).toEqual([
      'Ada',
      'Room',
      's',
      'door',
    ]);
  });

  it('refuses a key that another catalogue has', () => {
    expect(() => defineMessages({ 'test.calm': 'Something else' })).toThrow('test.calm');
  });
});

describe('redaction', () => {
  it('goes by kind, not by digits', () => {
    expect(told(lost, NO_NUMBERS)).toBe("Ada is shaken by Room 101's {door}.");
    expect(visibleParams(lost, NO_NUMBERS)).toEqual({ type: 'test.lost', fear: lost.fear });
    expect(told(lost, { ...ALL, disorders: false })).toBeNull();
    expect(told(wait, NO_NUMBERS)).toBeNull();
  });

  it('keeps the sentences that may be seen', () => {
    expect(told(sentences(wait, m('test.calm')), NO_NUMBERS)).toBe('All is calm.');
  });

  it('hides what has no declared kind', () => {
    expect(told(m('test.undeclared', { answer: 'yes' }), ALL)).toBeNull();
    expect(told({ ...wait, extra: 1 }, ALL)).toBeNull();
  });
});
