import { Module } from '@nestjs/common';
import { PlayController } from './play.controller.ts';

@Module({ controllers: [PlayController] })
export class PlayModule {}
