import type { Options } from '../support/suite.ts';
import { boardgame, boardgameShipped } from './boardgame.ts';
import { brink, brinkOnSqlite, brinkOverHttp } from './brink.ts';
import { colyseus, colyseusTuned } from './colyseus.ts';
import type { Contender } from './contender.ts';
import { floor } from './floor.ts';

const CONTENDERS = [
  brink,
  brinkOverHttp,
  brinkOnSqlite,
  boardgameShipped,
  boardgame,
  colyseus,
  colyseusTuned,
  floor,
];

export function chosenContenders({ only }: Options): Contender[] {
  const names = CONTENDERS.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`--only: "${unknown}" is not one of ${names.join(', ')}.`);
  return CONTENDERS.filter(({ name }) => only?.includes(name) ?? true);
}
