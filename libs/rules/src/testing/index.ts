export * from './amend-at-random.ts';
export * from './random-play.ts';
export * from './seeded-random.ts';
export * from './stray-words.ts';
export * from './table.ts';
