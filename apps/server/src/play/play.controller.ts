import {
  Ack,
  Command,
  Disclosure,
  Forecast,
  HistoryCommand,
  LogPage,
  Offer,
  Preview,
  RevealCommand,
  SystemInfo,
  TableOdds,
  TableOddsQuery,
  TimeCommand,
  View,
} from '@brink/events';
import {
  describeSystem,
  disclosureOf,
  faultIn,
  findSystem,
  forecast,
  offersFor,
  pastViewFor,
  previewAmendment,
  type Reader,
  tableOdds,
} from '@brink/rules';
import { type Language, Refusal } from '@brink/rules/words';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow, AppendsOnly, ThePass, TheReader, TheTable } from '../access/key.guard.ts';
import type { Pass } from '../access/pass.ts';
import { Answers } from '../http/answers.ts';
import { TheLanguage } from '../http/language.ts';
import { queryNumber } from '../http/query.ts';
import { CheckedLater } from '../http/schema.pipe.ts';
import { m } from '../messages.ts';
import { keyedDice } from '../tables/keyed-dice.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { Commands } from './commands.ts';
import { visibleLog } from './visible-log.ts';

const LOG_PAGE = { usual: 500, most: 5000 };

const StateQuery = z.object({ at: queryNumber(1) });
type StateQuery = z.infer<typeof StateQuery>;
const LogQuery = z.object({
  after: queryNumber(0),
  before: queryNumber(1),
  at: queryNumber(1),
  limit: queryNumber(1),
});
type LogQuery = z.infer<typeof LogQuery>;

@Controller('api/tables/:id')
export class PlayController {
  constructor(private readonly commands: Commands) {}

  @Post('commands')
  @Allow('keeper', 'player')
  @AppendsOnly()
  @Answers('Sends a command, and answers once its entry is durable', Ack)
  command(
    @TheTable() table: LiveTable,
    @ThePass() pass: Pass,
    @Body({ schema: CheckedLater(Command) }) command: unknown,
  ): Promise<Ack> {
    return this.commands.send({ table, pass }, command);
  }

  @Get('state')
  @Allow('keeper', 'player', 'screen')
  @Answers('This key’s view, now or as it stood after the entry `at`', View)
  async state(
    @TheTable() table: LiveTable,
    @TheReader() reader: Reader,
    @Query({ schema: StateQuery }) query: StateQuery,
  ): Promise<View> {
    const present = table.state;
    const { at = present.seq } = query;
    if (at > present.seq)
      throw new Refusal('invalid', faultIn('at', m('server.log.too-short', { count: present.seq })));
    return pastViewFor(at, reader, present, table.log);
  }

  @Get('log')
  @Allow('keeper', 'player', 'screen')
  @Answers('The entries that this key may see: the first after `after`, or the last before `before`', LogPage)
  async log(
    @TheTable() table: LiveTable,
    @TheReader() reader: Reader,
    @Query({ schema: LogQuery }) query: LogQuery,
  ): Promise<LogPage> {
    const limit = Math.min(query.limit ?? LOG_PAGE.usual, LOG_PAGE.most);
    return { entries: await visibleLog(table, reader, { ...query, limit }) };
  }

  @Get('characters/:character/actions')
  @Allow('keeper', 'player')
  @Answers(
    'The actions that a character can take now, and why the others are barred',
    z.object({ actions: z.array(Offer) }),
  )
  actions(
    @TheTable() table: LiveTable,
    @TheReader() reader: Reader,
    @Param('character') character: string,
  ): { actions: Offer[] } {
    return { actions: offersFor(table.state, reader, character) };
  }

  @Get('system')
  @Allow('keeper')
  @Answers('The table’s rule system, as its house rules have it', SystemInfo)
  system(@TheTable() { state }: LiveTable, @TheLanguage() language: Language): SystemInfo {
    return describeSystem(findSystem(state.system), state.houseRules, language);
  }

  @Post('odds')
  @Allow('keeper')
  @Answers('The exact odds of what a horror would do to each target', TableOdds)
  odds(@TheTable() table: LiveTable, @Body({ schema: TableOddsQuery }) query: TableOddsQuery): TableOdds {
    return tableOdds(table.state, query);
  }

  @Post('forecast')
  @Allow('keeper')
  @Answers('What passing time would end, and which rolls would fall due. Nothing is written', Forecast)
  forecast(
    @TheTable() table: LiveTable,
    @Body({ schema: TimeCommand }) command: TimeCommand,
    @TheLanguage() language: Language,
  ): Forecast {
    return forecast(table.state, command, language);
  }

  @Post('disclosure')
  @Allow('keeper')
  @Answers('The other secrets that would come out with a reveal. Nothing is written', Disclosure)
  disclosure(
    @TheTable() table: LiveTable,
    @Body({ schema: RevealCommand }) command: RevealCommand,
    @TheLanguage() language: Language,
  ): Promise<Disclosure> {
    return disclosureOf(table.state, command, table.log, language);
  }

  @Post('preview')
  @Allow('keeper')
  @Answers('What an undo, redo or rewind would change. Nothing is written', Preview)
  preview(
    @TheTable() table: LiveTable,
    @Body({ schema: HistoryCommand }) command: HistoryCommand,
    @TheLanguage() language: Language,
  ): Promise<Preview> {
    return previewAmendment(table.state, command, table.log, keyedDice(table.ring), language);
  }
}
