import { type DynamicModule, Module } from '@nestjs/common';
import type { Logger } from 'pino';
import { Gatekeeper } from '../access/gatekeeper.ts';
import { Keysmith } from '../access/keysmith.ts';
import { RateLimits } from '../access/rate-limits.ts';
import { Metrics } from '../operations/metrics.ts';
import { StoreHealth } from '../operations/store-health.ts';
import { Commands } from '../play/commands.ts';
import type { Store } from '../store/store.ts';
import { NewTables } from '../tables/new-tables.ts';
import { Tables } from '../tables/tables.ts';
import { Config, LOG, STORE } from './config.ts';

/** What every other module can inject without importing anything. */
@Module({})
export class CoreModule {
  static with(config: Config, store: Store, log: Logger): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: STORE, useValue: store },
      { provide: LOG, useValue: log },
      Tables,
      NewTables,
      Commands,
      Gatekeeper,
      Keysmith,
      RateLimits,
      StoreHealth,
      Metrics,
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
