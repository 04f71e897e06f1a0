import type { Viewer } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { CHRONICLE_LAYOUTS, writeChronicle } from '@brink/rules';
import { Controller, Get, Module, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, TheTable, TheViewer } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { sendDownload } from '../http/downloads.ts';
import type { LiveTable } from '../tables/live-table.ts';

const ChronicleQuery = z.object({
  format: z.enum(['md', 'html', 'csv']).default('md'),
  edition: z.enum(['keeper', 'players']).optional(),
});
type ChronicleQuery = z.infer<typeof ChronicleQuery>;

/** The edition that a Keeper hands round goes to everyone, so it holds only what the table screen has shown. */
function readerOf(caller: Viewer, edition: ChronicleQuery['edition']): Viewer {
  if (caller.role === 'keeper') return edition === 'players' ? { role: 'screen' } : caller;
  if (edition === 'keeper')
    throw new Refusal('forbidden', 'edition: only the Keeper may have the Keeper’s edition.');
  return caller;
}

@Controller('api/tables/:id/chronicle')
class ChronicleController {
  @Get()
  @Allow('keeper', 'player')
  @Answers('The campaign as Markdown or printable HTML, or its rolls as CSV')
  chronicle(
    @TheTable() { state, log }: LiveTable,
    @TheViewer() caller: Viewer,
    @Query({ schema: ChronicleQuery }) query: ChronicleQuery,
    @Res() reply: FastifyReply,
  ): void {
    const reader = readerOf(caller, query.edition);
    const layout = CHRONICLE_LAYOUTS[query.format];
    const ending = `${reader.role === 'keeper' ? 'keeper' : 'players'}.${query.format}`;
    sendDownload(
      reply,
      { title: state.name, ending, mediaType: layout.mediaType },
      writeChronicle(layout, reader, state, log.pages(0, state.seq)),
    );
  }
}

@Module({ controllers: [ChronicleController] })
export class ChronicleModule {}
