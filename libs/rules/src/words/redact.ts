import type { Fact, Message } from '@brink/events';
import { declarationOf, isFact, type Kind } from './catalogue.ts';

/** What a viewer other than the Keeper may see of one character. */
export interface Clearance {
  numbers: boolean;
  /** Every character's numbers, and not just this one's. */
  allNumbers: boolean;
  disorders: boolean;
}

/** Undefined if it may not be seen. */
function visible(value: unknown, kind: Kind | undefined, clearance: Clearance): unknown {
  switch (kind) {
    case 'number':
    case 'modifier':
    case 'duration':
      return clearance.numbers ? value : undefined;
    case 'othersNumber':
    case 'othersDuration':
      return clearance.allNumbers ? value : undefined;
    case 'disorder':
      return (clearance.disorders && redact(value as Message, clearance)) || undefined;
    case 'term':
      return redact(value as Message, clearance) ?? undefined;
    case 'terms': {
      const items = (value as Message[]).flatMap((item) => redact(item, clearance) ?? []);
      return items.length ? items : undefined;
    }
    case 'character':
    case 'text':
    case 'date':
    case 'span':
    case 'open':
      return value;
    default:
      return undefined;
  }
}

/** The fact's type, and those of its parameters that may be seen. */
export function visibleParams(fact: Fact, clearance: Clearance): Fact {
  const { params } = declarationOf(fact.type);
  const shown: Fact = { type: fact.type };
  for (const name in fact) {
    const value =
      name === 'type'
        ? undefined
        : visible(fact[name], name === 'who' ? 'character' : params?.[name], clearance);
    if (value !== undefined) shown[name] = value;
  }
  return shown;
}

/** The message if all of it may be seen, or else its vague form. Null if there is nothing that may be said. */
export function redact(message: Message, clearance: Clearance): Message | null {
  if (!isFact(message)) return message;
  const { disorder, vague } = declarationOf(message.type);
  if (disorder && !clearance.disorders) return null;
  const shown = visibleParams(message, clearance);
  if (Object.keys(message).every((name) => name in shown)) return shown;
  if (!vague) return null;
  const instead: Fact = { type: typeof vague === 'string' ? vague : vague.pick(message) };
  for (const name of ['who', ...Object.keys(declarationOf(instead.type).params ?? {})])
    if (name in message) instead[name] = message[name];
  return redact(instead, clearance);
}
