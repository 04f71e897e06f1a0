import type { Line, Message, Target } from '@brink/events';
import { userText } from './catalogue.ts';
import { phrase } from './phrases.ts';

/** A line in plain words, without its dice. */
export const plainLine = (line: Line): Message =>
  line.kind === 'note'
    ? userText(line.text)
    : phrase('line.outcome', { label: line.label, outcome: line.outcome });

/** What a roll needs, as "60 or less". */
export const needed = ({ value, passes }: Target): Message =>
  phrase(passes === 'atMost' ? 'target.at-most' : 'target.at-least', { value });
