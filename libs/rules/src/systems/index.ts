import type { System } from '../api/system.ts';
import { anguish } from './anguish/index.ts';
import { coc6 } from './coc6/index.ts';
import { coc7 } from './coc7/index.ts';
import { nameless } from './nameless/index.ts';
import { stark } from './stark/index.ts';

/** Every rule system, in the order that the lobby lists them. */
export const SYSTEMS: readonly System[] = [coc7, coc6, anguish, nameless, stark];
