// What a page may load: no rule system, and no schema.
export * from './words/calendar.ts';
export * from './words/time.ts';
export * from './dice/notation.ts';
export * from './reading/horror-line.ts';
export { applyUpdate } from './views/apply-update.ts';
export * from './timeline/search-words.ts';
