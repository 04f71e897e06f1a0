import { Command, SearchQuery } from '@brink/events';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { userText } from '../words/catalogue.ts';
import { ENGLISH, PSEUDO } from '../words/language.ts';
import type { Refusal } from '../words/refusal.ts';
import { checked, field } from './form.ts';
import { parseOrRefuse } from './parse-or-refuse.ts';

const LABEL = userText('Label');

function faultOf(schema: z.ZodType, input: unknown, language = ENGLISH) {
  try {
    parseOrRefuse(schema, input);
  } catch (error) {
    return (error as Refusal).toAck(language).error.message;
  }
  throw new Error('It was not refused.');
}

describe('a schema’s faults', () => {
  it.each<[z.ZodType, unknown, string]>([
    [z.string(), undefined, 'is required'],
    [z.enum(['1', '2']), undefined, 'is required'],
    [field.loss(LABEL).schema, undefined, 'is required'],
    [z.string(), null, 'must be text'],
    [z.int(), '1', 'must be a number'],
    [z.int(), 1.5, 'must be a whole number'],
    [z.array(z.int()), {}, 'must be a list'],
    [z.object({}), [], 'must be an object'],
    [z.int().min(3), 2, 'must be at least 3'],
    [z.int().max(200), 201, 'must be at most 200'],
    [z.int().positive(), 0, 'must be more than 0'],
    [z.string().min(1), '', 'must not be empty'],
    [z.string().max(2), '123', 'must be at most 2 characters'],
    [z.array(z.int()).max(1), [1, 2], 'must have at most 1 item'],
    [z.enum(['1', '2', '3']), '4', 'must be one of 1, 2, 3'],
    [z.literal(1), 2, 'must be 1'],
    [z.strictObject({}), { 1: 0, 2: 0 }, 'has no field "1" or "2"'],
    [z.union([z.int(), z.string()]), [], 'is not valid'],
    [field.die(LABEL).schema, 7, "must be a die's sides: 4, 6, 8, 10, 12"],
    [field.dice(LABEL).schema, -1, 'must be dice notation of at most 200 characters'],
    [field.dice(LABEL).schema, '2+', 'In "2+", dice or a number must follow "2+"'],
    [checked(field.integer(LABEL, 0, 9), () => userText('≠ 5')).schema, 5, '≠ 5'],
  ])('%#: $2', (inner, value, fault) => {
    const schema = z.object({ sheet: z.object({ pow: inner }) });
    const input = { sheet: value === undefined ? {} : { pow: value } };
    expect(faultOf(schema, input)).toBe(`sheet.pow: ${fault}`);
    expect(faultOf(schema, input, PSEUDO)).toMatch(/^sheet\.pow: [^A-Za-z]+$/);
  });

  it('name the types of command, and what a search cannot combine', () => {
    expect(faultOf(Command, { id: 'a', type: 'dance' })).toMatch(/^type: must be one of .*horror\.call/);
    expect(faultOf(SearchQuery, { before: 2, after: 1 })).toBe('after: cannot be given with before');
  });

  it('stay short, however many and long the names at fault', () => {
    const input = Object.fromEntries(Array.from({ length: 99 }, (_, at) => [`${at}`.padEnd(999, 'x'), '']));
    expect(faultOf(z.strictObject({}), input).length).toBeLessThan(500);
    expect(faultOf(z.record(z.string(), z.int()), input).length).toBeLessThan(500);
  });
});
