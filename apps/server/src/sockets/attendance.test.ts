import { describe, expect, it } from 'vitest';
import { Attendance } from './attendance.ts';

function twoServers() {
  const link = { up: true, waiting: [] as (() => void)[] };
  const server = (other: () => Attendance) =>
    new Attendance(
      (message) => link.up && link.waiting.push(() => other().hear(message)),
      () => {},
    );
  const east: Attendance = server(() => west);
  const west: Attendance = server(() => east);
  const beat = (count: number) => {
    for (let index = 0; index < count; index += 1) {
      east.beat();
      west.beat();
      while (link.waiting.length > 0) link.waiting.shift()!();
    }
  };
  east.setHolders(['keeper']);
  west.setHolders(['seat:ada']);
  return { east, link, beat };
}

describe('attendance', () => {
  it('keeps the guests of a server that keeps reporting', () => {
    const { east, beat } = twoServers();
    beat(10);
    for (const unknown of ['news of another kind', '{}']) east.hear(unknown);
    expect(east.presence).toEqual({ keeper: true, screen: false, seats: ['ada'] });
  });

  it('forgets those of a server that falls silent, and finds them again if it returns', () => {
    const { east, link, beat } = twoServers();
    beat(1);
    link.up = false;
    beat(4);
    expect(east.presence.seats).toEqual([]);
    link.up = true;
    beat(12);
    expect(east.presence.seats).toEqual(['ada']);
  });
});
