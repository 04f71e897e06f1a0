import { z } from 'zod';

/** A whole number in a query string. */
export function queryNumber(min: number): z.ZodOptional<z.ZodCoercedNumber> {
  return z.coerce.number().int().min(min).optional();
}
