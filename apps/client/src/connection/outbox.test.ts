import type { Ack, Command, RefusalCode } from '@brink/events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Outbox } from './outbox.ts';

const landed: Ack = { ok: true, seq: 7 };
const refused = (code: RefusalCode): Ack => ({ ok: false, error: { code, message: code } });

function postOffice(...answers: (Ack | null)[]) {
  const post = {
    online: true,
    delivered: [] as Command[],
    late: [] as Ack[],
    deliver: (command: Command) => {
      post.delivered.push(command);
      return Promise.resolve(answers.length ? (answers.shift() ?? null) : landed);
    },
    connected: () => post.online,
    changed: () => {},
    answeredLate: (ack: Ack) => post.late.push(ack),
  };
  return post;
}

beforeEach(() => {
  vi.useFakeTimers();
  const storage: Record<string, string> = Object.create({
    setItem: (name: string, value: string) => (storage[name] = value),
    removeItem: (name: string) => delete storage[name],
  });
  vi.stubGlobal('localStorage', storage);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('sends the same id until the outcome is known, and holds later commands back', async () => {
  const post = postOffice(null, refused('unavailable'), refused('rate_limited'));
  const outbox = new Outbox('seat', post);
  const acks = Promise.all([outbox.send({ type: 'scene.end' }), outbox.send({ type: 'day.end' })]);
  await vi.runAllTimersAsync();
  expect(await acks).toEqual([landed, landed]);
  expect(post.delivered.map(({ type }) => type)).toEqual([...Array(4).fill('scene.end'), 'day.end']);
  expect(new Set(post.delivered.map(({ id }) => id)).size).toBe(2);
  expect(Object.keys(localStorage)).toEqual([]);
});

it('takes any other refusal as final', async () => {
  const post = postOffice(refused('barred'));
  expect(await new Outbox('seat', post).send({ type: 'scene.end' })).toEqual(refused('barred'));
  expect(post.delivered).toHaveLength(1);
});

it('keeps its commands, in order, across a reload, and from other seats', async () => {
  const before = new Outbox('seat', { ...postOffice(), connected: () => false });
  for (const seconds of [1, 2, 3]) void before.send({ type: 'clock.advance', seconds });
  const post = postOffice();
  await new Outbox('another-seat', post).flush();
  expect(post.delivered).toEqual([]);
  await new Outbox('seat', post).flush();
  expect(post.delivered).toEqual(before.commands);
  expect(post.late).toEqual([landed, landed, landed]);
});

it('drops a command that waited past ten minutes, but never an answer', async () => {
  const post = postOffice();
  post.online = false;
  const outbox = new Outbox('seat', post);
  const old = outbox.send({ type: 'scene.end' });
  const answer = outbox.send({ type: 'prompt.answer', character: 'ada', prompt: '4' });
  vi.advanceTimersByTime(10 * 60_000 + 1);
  post.online = true;
  await outbox.flush();
  expect(await old).toMatchObject({ ok: false, error: { code: 'moved_on' } });
  expect(await answer).toEqual(landed);
  expect(post.delivered.map(({ type }) => type)).toEqual(['prompt.answer']);
});
