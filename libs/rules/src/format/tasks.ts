import type { Entry, Task } from '@brink/events';
import { isFact } from '../words/catalogue.ts';
import { hasFields } from './patch.ts';

/** Stands in a step's arguments for the entry's title. Any other text that starts with `$` is given a second one. */
const TITLE = '$title';

function titleText({ headlines: [first] }: Entry): string | undefined {
  return first && !isFact(first.title) ? first.title.text : undefined;
}

function mapTexts(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, change));
  if (!hasFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapTexts(each, change)]));
}

/** As the step's name, or `{ name: arguments }`. */
export function packTask({ step, args }: Task, entry: Entry): unknown {
  if (args === undefined) return step;
  const title = titleText(entry);
  return { [step]: mapTexts(args, (text) => (text === title ? TITLE : text.replace(/^\$/, '$$$$'))) };
}

export function unpackTask(stored: unknown, entry: Entry): Task {
  if (typeof stored === 'string') return { step: stored };
  const [step, args] = Object.entries(stored as object)[0]!;
  return {
    step,
    args: mapTexts(args, (text) => (text === TITLE ? titleText(entry) : text.replace(/^\$/, ''))),
  };
}
