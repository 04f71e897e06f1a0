import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { Id, Sheets } from '@brink/events';
import { type Language, Refusal } from '@brink/rules/words';
import { findSystem, readParty, type System } from '@brink/rules';
import { Controller, Module, Post, Query, Req } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import { detect } from 'chardet';
import type { FastifyRequest } from 'fastify';
import iconv from 'iconv-lite';
import { z } from 'zod';
import { Allow, ThePass, TheTable } from '../access/key.guard.ts';
import type { Pass } from '../access/pass.ts';
import { RateLimits } from '../access/rate-limits.ts';
import type { FileLimit } from '../files/size-limit.ts';
import { Answers, TakesFile } from '../http/answers.ts';
import { TheLanguage } from '../http/language.ts';
import { uploadIn } from '../http/uploads.ts';
import { m } from '../messages.ts';
import type { LiveTable } from '../tables/live-table.ts';

const SHEET_LIMIT: FileLimit = {
  megabytes: 2,
  tooLarge: (megabytes) => m('server.upload.sheet-too-large', { megabytes }),
};
/** Reading a file holds the server up, so each this many bytes count as a command does, on a tally of their own. */
const BYTES_PER_COMMAND = 32 * 1024;

const SheetsQuery = z.object({ system: Id });

/** Guessing takes ten times as long as reading the sheets, and text that is valid UTF-8 leaves nothing to guess. */
const encodingOf = (bytes: Buffer): string => (isUtf8(bytes) ? null : detect(bytes)) ?? 'utf-8';

const partyIn = (bytes: Buffer, system: System, language: Language): Sheets =>
  readParty(system, iconv.decode(bytes, encodingOf(bytes)), language);

@Controller('api')
class SheetsController {
  constructor(private readonly limits: RateLimits) {}

  @Post('sheets')
  @TakesFile('application/octet-stream')
  @Allow('host')
  @ApiConsumes('application/octet-stream')
  @Answers('Reads the characters in a file. It stores nothing', Sheets)
  async read(
    @Req() request: FastifyRequest,
    @Query({ schema: SheetsQuery }) query: z.infer<typeof SheetsQuery>,
    @TheLanguage() language: Language,
  ): Promise<Sheets> {
    const system = findSystem(query.system);
    return partyIn(await buffer(uploadIn(request, SHEET_LIMIT)), system, language);
  }

  @Post('tables/:id/sheets')
  @TakesFile('application/octet-stream')
  @Allow('keeper', 'player')
  @ApiConsumes('application/octet-stream')
  @Answers('Reads the characters in a file, in the table’s system. It stores nothing', Sheets)
  async readForTable(
    @Req() request: FastifyRequest,
    @TheTable() table: LiveTable,
    @ThePass() pass: Pass,
    @TheLanguage() language: Language,
  ): Promise<Sheets> {
    const bytes = await buffer(uploadIn(request, SHEET_LIMIT));
    for (let owed = bytes.length; owed > 0; owed -= BYTES_PER_COMMAND) {
      if (!this.limits.commands.take(`sheets:${table.id}:${pass.holder}`))
        throw new Refusal('rate_limited', m('server.upload.too-many'));
    }
    return partyIn(bytes, findSystem(table.state.system), language);
  }
}

@Module({ controllers: [SheetsController] })
export class SheetsModule {}
