export { type Arguments, type Catalogue, defineMessages, type Given, userText } from './catalogue.ts';
export * from './language.ts';
export { allOf, anyOf, eachOf, sentences, signed } from './phrases.ts';
export * from './refusal.ts';
export { clockOf } from './calendar.ts';
export { spanOf, timeLeftOf } from './time.ts';
export * from './word.ts';
export * from './lines.ts';
