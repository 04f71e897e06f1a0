import { randomUUID } from 'node:crypto';
import { Ack, Done, Id, Name, NewTable, TableKeys, TableSummary } from '@brink/events';
import { demoCommands, faultIn, findSystem } from '@brink/rules';
import { type Language, Refusal, word } from '@brink/rules/words';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Allow } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { TheLanguage } from '../http/language.ts';
import { m } from '../messages.ts';
import { NewTables } from '../tables/new-tables.ts';
import { Tables } from '../tables/tables.ts';
import { Catalogue } from './catalogue.ts';
import { hostCommand } from './host-command.ts';

const Demo = z.strictObject({ system: Id });
type Demo = z.infer<typeof Demo>;
const Archiving = z.strictObject({ archived: z.boolean() });
type Archiving = z.infer<typeof Archiving>;
const Deletion = z.strictObject({ confirm: Name });
type Deletion = z.infer<typeof Deletion>;

@Controller('api/tables')
export class TablesController {
  constructor(
    private readonly tables: Tables,
    private readonly newTables: NewTables,
    private readonly catalogue: Catalogue,
  ) {}

  @Get()
  @Allow('host')
  @Answers('Every table, the most recently played first', z.object({ tables: z.array(TableSummary) }))
  async list(): Promise<{ tables: TableSummary[] }> {
    return { tables: await this.catalogue.list() };
  }

  @Post()
  @Allow('host')
  @Answers('Opens a table', TableKeys)
  create(@Body({ schema: NewTable }) table: NewTable): Promise<TableKeys> {
    return this.newTables.create(table);
  }

  @Post('demo')
  @Allow('host')
  @Answers('Opens a table with a ready party', TableKeys)
  async demo(@Body({ schema: Demo }) body: Demo, @TheLanguage() language: Language): Promise<TableKeys> {
    const system = findSystem(body.system);
    const keys = await this.newTables.create({
      name: word(m('server.table.demo', { system: system.name }), language),
      system: system.id,
    });
    const table = await this.tables.current(keys.id);
    for (const draft of demoCommands(system)) {
      await table.submit({ command: { id: randomUUID(), ...draft }, author: { role: 'keeper' } });
    }
    return keys;
  }

  @Post(':id/archive')
  @Allow('host')
  @Answers('Closes a table to play, or opens it again. It can still be read', Ack)
  async archive(@Param('id') id: string, @Body({ schema: Archiving }) body: Archiving): Promise<Ack> {
    const table = await this.tables.current(id);
    return { ok: true, seq: await table.submit(hostCommand({ type: 'table.archive', ...body })) };
  }

  @Delete(':id')
  @Allow('host')
  @Answers('Deletes a table for good. `confirm` is its name', Done)
  async delete(@Param('id') id: string, @Body({ schema: Deletion }) body: Deletion): Promise<Done> {
    const { name } = await this.catalogue.find(id);
    if (body.confirm !== name)
      throw new Refusal('invalid', faultIn('confirm', m('server.table.confirm', { name })));
    await this.tables.remove(id);
    return { ok: true };
  }
}
