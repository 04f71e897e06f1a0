import { boardgame } from '../contenders/boardgame.ts';
import { brink } from '../contenders/brink.ts';
import type { Contender, Table } from '../contenders/contender.ts';
import { chosenContenders } from '../contenders/index.ts';
import { flatOut } from '../load/pace.ts';
import { Session } from '../load/session.ts';
import { atLeast } from '../support/report.ts';
import { medians } from '../support/statistics.ts';
import { type Options, progress, type Suite } from '../support/suite.ts';
import { interleave } from './rounds.ts';

const JOINS_A_ROUND = 7;
const MOVES_UNDER_WAY = 8;

interface Campaign {
  contender: Contender;
  moves: number;
  label: string;
}

type Join = Record<'ms' | 'bytes', number>;

async function timeJoins(table: Table): Promise<Join> {
  const joins: Join[] = [];
  while (joins.length < JOINS_A_ROUND) {
    const start = performance.now();
    const socket = await table.join!();
    joins.push({ ms: performance.now() - start, bytes: socket.bytes });
    socket.close();
  }
  return medians(joins);
}

/** Plays each campaign on a server of its own, and keeps them all running for the rounds. */
function playAndJoin(
  [campaign, ...rest]: Campaign[],
  played: Map<Campaign, Session>,
  options: Options,
): Promise<Map<Campaign, Join>> {
  if (!campaign) {
    return interleave([...played.keys()], options, (each, round) => {
      const session = played.get(each)!;
      return session.profiled(`join-${each.moves}-${round}`, () => timeJoins(session.tables[0]!));
    });
  }
  return Session.run(campaign.contender, 1, options, async (session) => {
    progress(`playing: ${campaign.label}`);
    await flatOut(session.tables, MOVES_UNDER_WAY, (sent) => sent < campaign.moves);
    return playAndJoin(rest, played.set(campaign, session), options);
  });
}

export const join: Suite = async (options) => {
  const usual = options.quick ? 100 : 10_000;
  const after = (contender: Contender, moves: number): Campaign => ({
    contender,
    moves,
    label: `${contender.label}, after ${moves.toLocaleString('en')} moves`,
  });
  const ours = [after(brink, usual), after(brink, 10 * usual)];
  const theirs = after(boardgame, usual);
  const chosen = chosenContenders(options);
  const campaigns = [...ours, theirs].filter(({ contender }) => chosen.includes(contender));
  const results = await playAndJoin(campaigns, new Map(), options);
  const peer = results.get(theirs);
  return {
    tables: [
      {
        title: 'From opening a socket to holding the state of a table in play',
        columns: ['', 'ms', 'bytes'],
        rows: [...results].map(([{ label }, { ms, bytes }]) => [label, ms, bytes]),
      },
    ],
    goals: ours.flatMap((campaign) => {
      const own = results.get(campaign);
      if (!own || !peer) return [];
      const pair = `boardgame.io at ${usual.toLocaleString('en')} ÷ Brink at ${campaign.moves.toLocaleString('en')}`;
      return [
        atLeast(`time, ${pair}`, peer.ms / own.ms, 10),
        atLeast(`bytes, ${pair}`, peer.bytes / own.bytes, 100),
      ];
    }),
  };
};
