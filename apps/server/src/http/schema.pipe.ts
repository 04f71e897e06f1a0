import { parseOrRefuse } from '@brink/rules';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import type { ZodType } from 'zod';
import { requirePlainJson } from '../play/plain-json.ts';

const checkedLater = new WeakSet<object>();

/** A schema that only describes a route, whose handler checks the value itself. */
export function CheckedLater(schema: ZodType): ZodType {
  const copy = schema.clone();
  checkedLater.add(copy);
  return copy;
}

/** Every route takes `lang`, so no route's schema names it. */
const withoutLanguage = (query: object): object =>
  Object.fromEntries(Object.entries(query).filter(([name]) => name !== 'lang'));

/** Checks `@Body({ schema })`, `@Query({ schema })` and `@Param(name, { schema })`, refusing as the socket does. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema, type, data }: ArgumentMetadata): unknown {
    if (!schema || checkedLater.has(schema)) return value;
    if (type === 'query') return parseOrRefuse(schema as ZodType, withoutLanguage(value as object));
    if (type === 'body') requirePlainJson(value);
    return parseOrRefuse(schema as ZodType, value, data ?? (value === undefined ? type : undefined));
  }
}
