import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { announce } from './announce.ts';
import { sanityCheck, startingParty } from './sanity-check.ts';

// Its server is published as CommonJS only, in a folder that `import` cannot name.
const { Server, Origins } = createRequire(import.meta.url)(
  'boardgame.io/server',
) as typeof import('boardgame.io/server');

const game: Game<Record<string, number>> = {
  name: 'sanity',
  setup: startingParty,
  // With undo on, as shipped, each move copies a stack of every state since the turn began.
  disableUndo: process.argv[2] === 'without-undo',
  moves: {
    check: {
      client: false,
      move({ G, random, log }, character: string) {
        const result = sanityCheck(character, G[character]!, random.Die(100));
        G[character] = result.san;
        log.setMetadata(result);
      },
    },
  },
};

await announce(Server({ games: [game], origins: [Origins.LOCALHOST] }).app.listen(0, '127.0.0.1'));
