import type { System } from '../system/system.ts';
import { anguish } from './anguish/index.ts';

/** Every rule system, in the order that the lobby lists them. */
export const SYSTEMS: readonly System[] = [anguish];
