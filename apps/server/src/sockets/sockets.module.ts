import { Module } from '@nestjs/common';
import { TableGateway } from './table.gateway.ts';

@Module({ providers: [TableGateway] })
export class SocketsModule {}
