import { Module } from '@nestjs/common';
import { Surveys } from './surveys.ts';
import { TimelineController } from './timeline.controller.ts';

@Module({ controllers: [TimelineController], providers: [Surveys] })
export class TimelineModule {}
