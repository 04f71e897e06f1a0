import { z } from 'zod';
import { Id, Name, Seq, Settings, Start, Text, Values, Visibility } from './basics.ts';
import { LIMITS } from './limits.ts';
import { RollIdentity } from './rolls.ts';

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ id: Id, type: z.literal(type), expect: z.int().min(0).optional(), ...shape });

const targets = z.array(Id).min(1).max(LIMITS.characters);
const auto = z.boolean().optional();
const visibility = Visibility.optional();
const faces = z.array(z.int()).min(1).max(200).optional();
const newCharacter = { character: Id, name: Name, sheet: Values, seat: Id.nullable().optional() };
const regimens = z.array(z.strictObject({ targets, regimen: Values })).max(LIMITS.characters);
const span = { minutes: z.number().positive().optional(), seconds: z.int().positive().optional() };

export const HistoryCommand = z.discriminatedUnion('type', [
  command('history.undo', {
    seq: Seq.optional(),
    /** Takes only this character out of the action. */
    character: Id.optional(),
    /** Takes back this one roll or choice; with `faces` (aces follow their die), corrects it where it stood. */
    roll: RollIdentity.optional(),
    faces,
  }),
  command('history.redo', { seq: Seq.optional() }),
  command('history.rewind', { to: Seq }),
]);
export type HistoryCommand = z.infer<typeof HistoryCommand>;

export const TimeCommand = z.discriminatedUnion('type', [
  command('clock.advance', { ...span, auto }),
  /** Sets regimens, then moves the clock. */
  command('party.downtime', { regimens, ...span, auto }),
  /** Passes the night. With `night: false` it is a safe moment, which restarts the day's counts and passes no time. */
  command('day.end', { night: z.boolean().optional(), auto }),
]);
export type TimeCommand = z.infer<typeof TimeCommand>;

export const RevealCommand = command('secret.reveal', { targets, seq: Seq.optional() });
export type RevealCommand = z.infer<typeof RevealCommand>;

/** What a Keeper or a player may send. */
export const Command = z.discriminatedUnion('type', [
  command('character.add', newCharacter),
  command('party.add', { characters: z.array(z.strictObject(newCharacter)).min(1).max(LIMITS.characters) }),
  command('character.edit', {
    character: Id,
    name: Name.optional(),
    /** The fields to change; `null` clears one. */
    sheet: Values.optional(),
    seat: Id.nullable().optional(),
    away: z.boolean().optional(),
    retired: z.boolean().optional(),
  }),
  command('character.claim', { character: Id }),
  command('character.act', { character: Id, action: Id, params: Values.optional(), visibility, auto }),
  /** The same action for each of them, as one. */
  command('party.act', { targets, action: Id, params: Values.optional(), visibility, auto }),
  command('horror.call', { targets, horror: Values, visibility, auto }),
  command('horror.prepare', { horror: Values }),
  command('horror.forget', { name: Name }),
  command('prompt.answer', { character: Id, prompt: Name, faces, choice: Name.optional(), auto }),
  command('prompt.cancel', { character: Id, prompt: Name }),
  /** Plays whatever the targets owe to its end. */
  command('prompt.auto', { targets }),
  command('mind.set', { character: Id, mind: Values, visibility }),
  command('regimen.set', { targets, regimen: Values }),
  command('party.regimens', { regimens: regimens.min(1) }),
  ...TimeCommand.options,
  command('scene.end', { auto }),

  command('session.start', { auto }),
  command('table.configure', {
    name: Name.optional(),
    houseRules: Values.optional(),
    settings: Settings.partial().optional(),
    start: Start.optional(),
  }),
  command('notes.set', { character: Id.optional(), text: Text }),
  command('whisper.send', { seat: Id, text: Text.trim().min(1) }),
  /** Shows everyone the targets' minds as they are; with `seq`, also what that hidden action did to them. */
  RevealCommand,
  ...HistoryCommand.options,
]);
export type Command = z.infer<typeof Command>;

/** What the server writes for itself. None of these can be undone. */
export const HostCommand = z.discriminatedUnion('type', [
  command('table.create', { name: Name, system: Id, houseRules: Values.optional() }),
  command('table.archive', { archived: z.boolean() }),
  command('seat.take', { seat: Id, name: Name }),
  command('seat.revoke', { seat: Id }),
  command('key.reissue', { role: z.enum(['keeper', 'invite', 'screen', 'player']), seat: Id.optional() }),
]);
export type HostCommand = z.infer<typeof HostCommand>;

export const AnyCommand = z.discriminatedUnion('type', [...Command.options, ...HostCommand.options]);
export type AnyCommand = z.infer<typeof AnyCommand>;
export type CommandOf<Type extends AnyCommand['type']> = Extract<AnyCommand, { type: Type }>;

/** A command before its sender has given it an id. */
export type Draft<C = Command> = C extends unknown ? Omit<C, 'id'> : never;
