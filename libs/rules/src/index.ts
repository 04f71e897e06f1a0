export { SYSTEMS } from './systems/index.ts';
export * from './system/time.ts';
export * from './dice/notation.ts';
export * from './horror-line.ts';
export { readParty } from './sheets/read-party.ts';
