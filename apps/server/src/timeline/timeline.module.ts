import { Module } from '@nestjs/common';
import { TimelineController } from './timeline.controller.ts';
import { Timelines } from './timelines.ts';

@Module({ controllers: [TimelineController], providers: [Timelines] })
export class TimelineModule {}
