import { z } from 'zod';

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
  error: z.object({
    code: RefusalCode,
    message: z.string(),
    /** Where `message` names a field by its path: the same for a person, with the field's label. */
    plain: z.string().optional(),
  }),
});
export type Refused = z.infer<typeof Refused>;
