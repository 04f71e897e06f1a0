import { recall, remember } from '../shell/device.ts';

const PATTERNS = { owed: [90, 70, 180], whisper: [40, 60, 40] };

export const buzzes = (): boolean => recall('no-buzz') === null;

export function setBuzzing(on: boolean): void {
  remember('no-buzz', on ? null : 'yes');
}

/** Safari has no vibration, and other browsers ignore it until the page has been touched. */
export function buzz(reason: keyof typeof PATTERNS): void {
  if (buzzes() && 'vibrate' in navigator) navigator.vibrate(PATTERNS[reason]);
}
