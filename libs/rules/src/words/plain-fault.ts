import type { Message } from '@brink/events';
import { englishOf, isFact } from './catalogue.ts';

/** How a catalogue begins a fault that names its field by a path, such as `horror.loss`. */
const UNDER_PATH = '{field}: ';

/** The same faults for a person: each path gives way to the `label` that its fault carries. */
export function plainFault(reason: Message): Message {
  if (!isFact(reason)) return reason;
  if (reason.type === 'fault.both')
    return {
      ...reason,
      first: plainFault(reason.first as Message),
      second: plainFault(reason.second as Message),
    };
  if (!englishOf(reason.type)?.startsWith(UNDER_PATH)) return reason;
  return { ...reason, field: reason.label ?? { type: 'fault.unlabelled' } };
}
