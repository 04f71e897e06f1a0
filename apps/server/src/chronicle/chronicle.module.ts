import { CHRONICLE_LAYOUTS, faultIn, type Reader, writeChronicle } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, TheReader, TheTable } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { sendDownload } from '../http/downloads.ts';
import { m } from '../messages.ts';
import type { LiveTable } from '../tables/live-table.ts';

const ChronicleQuery = z.object({
  format: z.enum(['md', 'html', 'csv']).default('md'),
  edition: z.enum(['keeper', 'players']).optional(),
  struck: z.enum(['true', 'false']).default('false').describe('Also what was undone, and the amendments'),
});
type ChronicleQuery = z.infer<typeof ChronicleQuery>;

/** The edition that a Keeper hands round goes to everyone, so it holds only what the table screen has shown. */
function readerOf(caller: Reader, edition: ChronicleQuery['edition']): Reader {
  if (caller.role === 'keeper')
    return edition === 'players' ? { role: 'screen', language: caller.language } : caller;
  if (edition === 'keeper')
    throw new Refusal('forbidden', faultIn('edition', m('server.chronicle.keeper-only')));
  return caller;
}

@Controller('api/tables/:id/chronicle')
class ChronicleController {
  @Get()
  @Allow('keeper', 'player')
  @Answers('The campaign as Markdown or printable HTML, or its rolls as CSV')
  chronicle(
    @TheTable() { state, log }: LiveTable,
    @TheReader() caller: Reader,
    @Query({ schema: ChronicleQuery }) query: ChronicleQuery,
    @Res() reply: FastifyReply,
  ): void {
    const reader = readerOf(caller, query.edition);
    const layout = CHRONICLE_LAYOUTS[query.format];
    const ending = `${reader.role === 'keeper' ? 'keeper' : 'players'}.${query.format}`;
    sendDownload(
      reply,
      { title: state.name, ending, mediaType: layout.mediaType },
      writeChronicle(layout, reader, state, log, { struck: query.struck === 'true' }),
    );
  }
}

@Module({ controllers: [ChronicleController] })
export class ChronicleModule {}
