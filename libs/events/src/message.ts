import { z } from 'zod';

/** A catalogue's key and its parameters, such as `{ type: 'san.lost', amount: 4, left: 56 }`. */
export const Fact = z.looseObject({ type: z.string() });
export type Fact = z.infer<typeof Fact>;

/** What a user typed. It is the same in every language. */
export const UserText = z.strictObject({ text: z.string() });
export type UserText = z.infer<typeof UserText>;

/** Something to be said, before it has been put into anyone's language.  */
export const Message = z.union([Fact, UserText]);
export type Message = z.infer<typeof Message>;
