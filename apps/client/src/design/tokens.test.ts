import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const tokens = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');

/** Relative luminance, as WCAG 2 defines it. */
function luminance(token: string): number {
  const hex = new RegExp(`--${token}: #([0-9a-f]{6});`).exec(tokens)![1]!;
  const linear = [...Buffer.from(hex, 'hex')].map((byte) =>
    byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * linear[0]! + 0.7152 * linear[1]! + 0.0722 * linear[2]!;
}

function contrast(one: string, other: string): number {
  const both = [luminance(one), luminance(other)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

describe.each(['ink-deep', 'ink', 'ink-raised', 'ink-high'])('on %s', (surface) => {
  it.each([
    'paper',
    'paper-dim',
    'paper-faint',
    'brass',
    'brass-bright',
    'good',
    'plain',
    'bad',
    'dire',
    'secret',
  ])('%s text meets WCAG AA', (text) => expect(contrast(text, surface)).toBeGreaterThanOrEqual(4.5));

  it('the edge of a control can be made out', () => {
    expect(contrast('line-strong', surface)).toBeGreaterThanOrEqual(3);
  });
});

it('a warning on blood meets WCAG AA', () => {
  expect(contrast('paper', 'blood')).toBeGreaterThanOrEqual(4.5);
});
