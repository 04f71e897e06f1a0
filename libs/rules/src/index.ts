import { SYSTEMS } from './systems/index.ts';
import { registerSystems } from './table/registry.ts';

registerSystems(SYSTEMS);

export { SYSTEMS };
export * from './client.ts';
export { readParty } from './reading/read-party.ts';
export type { System } from './api/system.ts';
export { faultIn, parseOrRefuse } from './api/parse-or-refuse.ts';
export { readSheet } from './api/read-values.ts';
export { findSystem } from './table/registry.ts';
export type { Reader } from './table/secrets/lens.ts';
export { forecast } from './views/forecast.ts';
export { describeSystem, starterHorrors } from './views/system-info.ts';
export type { Random } from './dice/faces.ts';
export type { CommandContext } from './table/commands/handler.ts';
export { createTable, decide } from './table/decide.ts';
export { demoCommands } from './table/demo.ts';
export { evolve } from './table/evolve.ts';
export { packEntry } from './format/format-2.ts';
export { readEntry, writeEntry } from './format/stored-entry.ts';
export type { KeyedDice } from './history/recorded-answers.ts';
export { previewAmendment } from './story/preview.ts';
export { tell, vantageOf } from './story/entry.ts';
export { Story } from './story/story.ts';
export { decideWithLog, needsLog } from './history/decide-with-log.ts';
export { disclosureOf } from './history/disclosure.ts';
export { pastViewFor } from './story/past-view.ts';
export { type LogReader } from './history/log-reader.ts';

export { offersFor } from './views/offers.ts';
export { audienceKey, updateFor } from './story/update.ts';
export { viewFor } from './views/view.ts';
export { oddsOf, tableOdds } from './odds/odds.ts';
export { searchLog } from './timeline/search.ts';
export { TimelineBuilder } from './timeline/timeline-builder.ts';
export { CHRONICLE_LAYOUTS, writeChronicle } from './chronicle/chronicle.ts';
