import { buffer } from 'node:stream/consumers';
import { Id, Sheets } from '@brink/events';
import { findSystem, readParty } from '@brink/rules';
import { Controller, Module, Post, Query, Req } from '@nestjs/common';
import { ApiConsumes } from '@nestjs/swagger';
import { detect } from 'chardet';
import type { FastifyRequest } from 'fastify';
import iconv from 'iconv-lite';
import { z } from 'zod';
import { Allow, TheTable } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { type FileLimit, uploadIn } from '../http/uploads.ts';
import type { LiveTable } from '../tables/live-table.ts';

const SHEET_LIMIT: FileLimit = { what: 'A character file', megabytes: 4 };

const SheetsQuery = z.object({ system: Id });

async function readUpload(request: FastifyRequest, systemId: string): Promise<Sheets> {
  const system = findSystem(systemId);
  const bytes = await buffer(uploadIn(request, SHEET_LIMIT));
  return readParty(system, iconv.decode(bytes, detect(bytes) ?? 'utf-8'));
}

@Controller('api')
class SheetsController {
  @Post('sheets')
  @Allow('host')
  @ApiConsumes('application/octet-stream')
  @Answers('Reads the characters in a file. It stores nothing', Sheets)
  read(
    @Req() request: FastifyRequest,
    @Query({ schema: SheetsQuery }) query: z.infer<typeof SheetsQuery>,
  ): Promise<Sheets> {
    return readUpload(request, query.system);
  }

  @Post('tables/:id/sheets')
  @Allow('keeper', 'player')
  @ApiConsumes('application/octet-stream')
  @Answers('Reads the characters in a file, in the table’s system. It stores nothing', Sheets)
  readForTable(@Req() request: FastifyRequest, @TheTable() table: LiveTable): Promise<Sheets> {
    return readUpload(request, table.state.system);
  }
}

@Module({ controllers: [SheetsController] })
export class SheetsModule {}
