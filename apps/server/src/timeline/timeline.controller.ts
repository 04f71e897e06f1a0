import { SearchPage, SearchQuery, Timeline, TimelineQuery } from '@brink/events';
import { type Reader, searchLog } from '@brink/rules';
import { Controller, Get, Query } from '@nestjs/common';
import { Allow, TheReader, TheTable } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { Timelines } from './timelines.ts';

@Controller('api/tables/:id')
export class TimelineController {
  constructor(private readonly timelines: Timelines) {}

  @Get('timeline')
  @Allow('keeper', 'player', 'screen')
  @Answers('The sessions, scenes and each mind’s descent, as this key may see them', Timeline)
  timeline(
    @TheTable() table: LiveTable,
    @TheReader() reader: Reader,
    @Query({ schema: TimelineQuery }) query: TimelineQuery,
  ): Promise<Timeline> {
    return this.timelines.timeline(table, reader, query);
  }

  @Get('search')
  @Allow('keeper', 'player', 'screen')
  @Answers('The entries that this key may see which hold every word of `q`', SearchPage)
  search(
    @TheTable() table: LiveTable,
    @TheReader() reader: Reader,
    @Query({ schema: SearchQuery }) query: SearchQuery,
  ): Promise<SearchPage> {
    return searchLog(table.state, table.log, reader, query);
  }
}
