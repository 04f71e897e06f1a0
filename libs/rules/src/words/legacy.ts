// English built in code. Each goes once its last caller has moved to a catalogue.

export { signed } from './phrases.ts';
import type { Line, RollLine } from '@brink/events';

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

let listFormat: Intl.ListFormat | undefined;

/** "Amanda, Harvey and Rita". */
export const listOf = (words: string[]): string =>
  (listFormat ??= new Intl.ListFormat('en-GB')).format(words);

/** What a roll needs, as "60 or less". Empty where it has no target, or numbers are hidden. */
export const needOf = ({ target }: Pick<RollLine, 'target'>): string =>
  target ? `${target.value} or ${target.passes === 'atMost' ? 'less' : 'more'}` : '';

/** A line in plain words, without its dice. */
export const wordingOf = (line: Line): string =>
  line.kind === 'note' ? line.text : `${line.label}: ${line.outcome}`;

/** Under a character's name, "Harvey loses 4" reads "Loses 4". */
export function withoutName(line: Line): string {
  const told = wordingOf(line);
  const rest = told.startsWith(`${line.name} `) ? told.slice(line.name.length + 1) : told;
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}
