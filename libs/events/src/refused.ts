import { z } from 'zod';
import { Refusal } from './refusal.ts';

export const RefusalCode = z.enum([
  'invalid',
  'unauthorized',
  'forbidden',
  'not_found',
  'already_exists',
  'barred',
  'open_prompt',
  'stale_prompt',
  'moved_on',
  'id_conflict',
  'already_undone',
  'nothing_to_undo',
  'archived',
  'over_limit',
  'rate_limited',
  'damaged',
  'unavailable',
  'internal',
]);
export type RefusalCode = z.infer<typeof RefusalCode>;

export const Refused = z.object({
  ok: z.literal(false),
  error: z.object({ code: RefusalCode, message: z.string() }),
});
export type Refused = z.infer<typeof Refused>;

const missingAsRequired: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'invalid_type' && issue.input === undefined ? 'is required' : undefined;

/** Parses `input`, or throws an `invalid` refusal that names each field at fault, under `root`. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown, root?: string): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // An error map takes zod off its fast path, so it is only given once the input is known to be bad.
  const { issues } = schema.safeParse(input, { error: missingAsRequired }).error ?? result.error;
  const faults = issues.slice(0, 5).map(({ path, message }) => {
    const field = [...(root ? [root] : []), ...path.map(String)].join('.');
    return field ? `${field}: ${message}` : message;
  });
  throw new Refusal('invalid', faults.join('; ').slice(0, 1000));
}
