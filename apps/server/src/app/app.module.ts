import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { KeyGuard } from '../access/key.guard.ts';
import { CampaignsModule } from '../campaigns/campaigns.module.ts';
import { ChronicleModule } from '../chronicle/chronicle.module.ts';
import { HostingModule } from '../hosting/hosting.module.ts';
import { RefusalFilter } from '../http/refusal.filter.ts';
import { SchemaPipe } from '../http/schema.pipe.ts';
import { OperationsModule } from '../operations/operations.module.ts';
import { PlayModule } from '../play/play.module.ts';
import { SheetsModule } from '../sheets/sheets.module.ts';
import { SocketsModule } from '../sockets/sockets.module.ts';
import { SystemsModule } from '../systems/systems.module.ts';
import { TimelineModule } from '../timeline/timeline.module.ts';

@Module({
  imports: [
    // One for each group of routes.
    HostingModule,
    PlayModule,
    SocketsModule,
    SystemsModule,
    TimelineModule,
    SheetsModule,
    CampaignsModule,
    ChronicleModule,
    OperationsModule,
  ],
  providers: [
    { provide: APP_GUARD, useClass: KeyGuard },
    { provide: APP_PIPE, useClass: SchemaPipe },
    { provide: APP_FILTER, useClass: RefusalFilter },
  ],
})
export class AppModule {}
