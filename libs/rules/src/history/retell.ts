import type { Entry, RollIdentity, TableEvent, TableState } from '@brink/events';
import { isSameRoll } from '../table/chains.ts';
import { isTold } from '../story/entry.ts';
import type { Told } from '../story/lines.ts';
import { type LogReader, pagesBetween } from './log-reader.ts';
import { isOut, isToldStruck, standingOf } from './standing.ts';

/** What an action now comes to for the character whose roll is corrected. Its other dice are no news. */
export function retellCorrected(events: TableEvent[], corrected: RollIdentity): Told[] {
  return events
    .filter(isTold)
    .filter(
      ({ action, character, retold }) =>
        !retold && action === corrected.action && character === corrected.character,
    )
    .map((event) => {
      const isNews = event.type === 'noted' || isSameRoll(event, corrected);
      return { ...event, retold: true, ...(!isNews && { knownTo: event.audience }) };
    });
}

interface Telling {
  seq: number;
  event: Told;
  revealed?: boolean;
}

/** What a correction tells takes the place of all that it passed over. */
function withoutCorrected(tellings: Telling[], action: number, { events }: Entry): Telling[] {
  const amended = events.at(-1);
  const strike = amended?.type === 'history.amended' ? amended.amendment.strike : undefined;
  if (strike?.kind !== 'roll' || !strike.faces || strike.roll.action !== action) return tellings;
  return tellings.filter(({ seq, event }) => seq < strike.seq || event.character !== strike.roll.character);
}

/** What a hidden action did to the targets, for the table. What was for one pair of eyes even so stays that way. */
export async function retellHidden(
  state: TableState,
  action: number,
  targets: string[],
  log: LogReader,
): Promise<Told[]> {
  const standing = standingOf(state.amendments);
  let tellings: Telling[] = [];
  for await (const page of pagesBetween(log, action, state.seq)) {
    for (const entry of page) {
      const { seq, command, events } = entry;
      if (isOut(standing, seq)) continue;
      const told = events
        .filter(isTold)
        .filter((event) => event.action === action && targets.includes(event.character));
      if (command.type === 'secret.reveal') {
        for (const telling of tellings)
          telling.revealed ||= told.some(({ character }) => character === telling.event.character);
        continue;
      }
      tellings = withoutCorrected(tellings, action, entry);
      for (const event of told) if (!isToldStruck(standing, seq, event)) tellings.push({ seq, event });
    }
  }
  return tellings
    .filter(({ event }) => event.audience !== 'table' && !(event.type === 'noted' && event.confidential))
    .map(({ event, revealed }) => ({
      ...event,
      audience: 'table',
      retold: true,
      knownTo: revealed ? 'table' : event.audience,
    }));
}
