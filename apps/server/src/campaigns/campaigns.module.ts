import { Name, Seq, TableKeys } from '@brink/events';
import { faultIn } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { Body, Controller, Get, Module, Post, Req, Res } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, TheTable } from '../access/key.guard.ts';
import { Answers, TakesFile } from '../http/answers.ts';
import { sendDownload } from '../http/downloads.ts';
import { uploadIn } from '../http/uploads.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { NewTables } from '../tables/new-tables.ts';
import { EXPORT_LIMIT, EXPORT_MEDIA_TYPE, writeExport } from './export-format.ts';
import { forkedLog } from './fork.ts';
import { importedLog } from './import-log.ts';
import { m } from './messages.ts';

const Fork = z.strictObject({ at: Seq, name: Name.optional() });

@Controller('api/tables')
class CampaignsController {
  private readonly forking = new Set<string>();

  constructor(private readonly newTables: NewTables) {}

  @Get(':id/export')
  @Allow('keeper')
  @Answers('The whole log as JSON Lines, with every secret and no key')
  export(@TheTable() { state, log }: LiveTable, @Res() reply: FastifyReply): void {
    const file = { title: state.name, ending: 'campaign.jsonl', mediaType: EXPORT_MEDIA_TYPE };
    sendDownload(reply, file, writeExport(state, log.storedPages(0, state.seq)));
  }

  @Post('import')
  @TakesFile('application/x-ndjson')
  @Allow('host')
  @ApiConsumes(EXPORT_MEDIA_TYPE)
  @Answers('Opens a table from an export, whole or not at all', TableKeys)
  import(@Req() request: FastifyRequest): Promise<TableKeys> {
    return this.newTables.bringIn(importedLog(uploadIn(request, EXPORT_LIMIT)));
  }

  @Post(':id/fork')
  @Allow('keeper')
  @Answers('Opens a new table from this one as it stood after the entry `at`', TableKeys)
  async fork(
    @TheTable() { id, state, log }: LiveTable,
    @Body({ schema: Fork }) body: z.infer<typeof Fork>,
  ): Promise<TableKeys> {
    if (body.at > state.seq)
      throw new Refusal('invalid', faultIn('at', m('server.fork.too-late', { seq: state.seq })));
    if (this.forking.has(id)) throw new Refusal('rate_limited', m('server.fork.busy'));
    this.forking.add(id);
    try {
      return await this.newTables.bringIn(forkedLog(log, body.at, body.name));
    } finally {
      this.forking.delete(id);
    }
  }
}

@Module({ controllers: [CampaignsController] })
export class CampaignsModule {}
