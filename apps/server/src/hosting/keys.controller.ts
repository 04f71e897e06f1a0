import { createHash } from 'node:crypto';
import { Ack, Id, Invitation, Links, NewSeat, Reissue, SeatKey } from '@brink/events';
import { faultIn } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import { Body, Controller, Delete, Get, Ip, Param, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requireRole } from '../access/gatekeeper.ts';
import { Allow, ThePass, TheTable } from '../access/key.guard.ts';
import { type CutKey, Keysmith } from '../access/keysmith.ts';
import { type Pass, seatHolder } from '../access/pass.ts';
import { RateLimits } from '../access/rate-limits.ts';
import { phoneOrigin } from '../app/addresses.ts';
import { Config } from '../app/config.ts';
import { Answers } from '../http/answers.ts';
import { m } from '../messages.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { Tables } from '../tables/tables.ts';
import { hostCommand } from './host-command.ts';

@Controller('api/tables/:id')
export class KeysController {
  constructor(
    private readonly config: Config,
    private readonly tables: Tables,
    private readonly keysmith: Keysmith,
    private readonly limits: RateLimits,
  ) {}

  @Get('invitation')
  @Allow('invite')
  @Answers('What an invitation shows before a seat is taken', Invitation)
  invitation(@TheTable() table: LiveTable): Invitation {
    return { name: table.state.name, system: table.state.system };
  }

  @Post('seats')
  @Allow('invite')
  @Answers('Takes a seat', SeatKey)
  async join(
    @TheTable() table: LiveTable,
    @ThePass() pass: Pass,
    @Ip() address: string,
    @Body({ schema: NewSeat }) body: NewSeat,
  ): Promise<SeatKey> {
    if (!this.limits.joins.take(`${table.id}:${address}`)) {
      throw new Refusal('rate_limited', m('server.seat.too-many'));
    }
    const { key, record } = this.keysmith.cutSeatKey(table.id, body.attempt);
    const seat = createHash('sha256').update(record.hash).digest('hex').slice(0, 12);
    const keys = { [seatHolder(seat)]: record };
    await table.submit({
      ...hostCommand({ type: 'seat.take', seat, name: body.name }, `seat-${seat}`),
      pass,
      keys,
    });
    return { seat, key };
  }

  @Delete('seats/:seat')
  @Allow('keeper')
  @Answers('Revokes a seat. Its key stops at once', Ack)
  async revoke(
    @TheTable() table: LiveTable,
    @ThePass() pass: Pass,
    @Param('seat', { schema: Id }) seat: string,
  ): Promise<Ack> {
    const keys = { [seatHolder(seat)]: null };
    return {
      ok: true,
      seq: await table.submit({ ...hostCommand({ type: 'seat.revoke', seat }), pass, keys }),
    };
  }

  @Post('keys')
  @Allow('keeper', 'host')
  @Answers('Replaces a key: the Keeper’s by the host, any other by the Keeper', z.object({ key: z.string() }))
  async reissue(
    @Param('id') id: string,
    @ThePass() pass: Pass | null,
    @Body({ schema: Reissue }) reissue: Reissue,
  ): Promise<{ key: string }> {
    requireRole(pass?.role ?? 'host', [reissue.role === 'keeper' ? 'host' : 'keeper']);
    const { holder, key, record } = this.cut(id, reissue);
    const table = await this.tables.current(id);
    await table.submit({
      ...hostCommand({ type: 'key.reissue', ...reissue }),
      pass,
      keys: { [holder]: record },
    });
    return { key };
  }

  @Get('links')
  @Allow('keeper', 'screen', 'host')
  @Answers('The keys that the caller may hand on', Links)
  async links(
    @Param('id') id: string,
    @TheTable() admitted: LiveTable | null,
    @ThePass() pass: Pass | null,
    @Req() request: FastifyRequest,
  ): Promise<Links> {
    const { ring } = admitted ?? (await this.tables.current(id));
    return {
      origin: phoneOrigin(this.config, request.socket.localPort ?? this.config.port),
      inviteKey: this.keysmith.recall(id, 'invite', ring),
      ...(pass?.role !== 'screen' && { screenKey: this.keysmith.recall(id, 'screen', ring) }),
      ...(!pass && { keeperKey: this.keysmith.recall(id, 'keeper', ring) }),
    };
  }

  private cut(table: string, { role, seat }: Reissue): CutKey & { holder: string } {
    if (role === 'player' && seat) return { holder: seatHolder(seat), ...this.keysmith.cutSeatKey(table) };
    if (role !== 'player' && !seat) return { holder: role, ...this.keysmith.cutSharedKey(table, role) };
    throw new Refusal('invalid', faultIn('seat', m('server.key.seat')));
  }
}
