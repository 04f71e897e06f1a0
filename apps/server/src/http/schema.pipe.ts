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

/** Checks `@Body({ schema })`, `@Query({ schema })` and `@Param(name, { schema })`, refusing as the socket does. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema, type, data }: ArgumentMetadata): unknown {
    if (!schema || checkedLater.has(schema)) return value;
    if (type === 'body') requirePlainJson(value);
    return parseOrRefuse(schema as ZodType, value, data ?? (value === undefined ? type : undefined));
  }
}
