import { afterEach, expect, it, vi } from 'vitest';
import { remember } from '../../shell/device.ts';
import { noteCalled, recentHorrors } from './ready-horrors.ts';

afterEach(() => vi.unstubAllGlobals());

it('keeps the recent horrors that 0.1.0 stored on the device', () => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
  const [ghoul, tome] = [
    { name: 'Ghoul', loss: '0/1D6' },
    { name: 'Tome', loss: '2' },
  ];
  remember('horrors/t1', JSON.stringify([ghoul]));
  noteCalled('t1', tome, 7);
  expect(recentHorrors('t1')).toEqual([tome, ghoul]);
});
