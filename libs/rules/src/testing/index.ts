export * from './random-play.ts';
export * from './seeded-random.ts';
export * from './table.ts';
