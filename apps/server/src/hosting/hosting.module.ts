import { Module } from '@nestjs/common';
import { Catalogue } from './catalogue.ts';
import { KeysController } from './keys.controller.ts';
import { TablesController } from './tables.controller.ts';

@Module({ controllers: [TablesController, KeysController], providers: [Catalogue] })
export class HostingModule {}
