import { Done } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { Controller, Get, Header, Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Allow, AllowAnyone } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { Tables } from '../tables/tables.ts';
import { Metrics } from './metrics.ts';
import { StoreHealth } from './store-health.ts';

@Controller()
class OperationsController {
  constructor(
    private readonly health: StoreHealth,
    private readonly tables: Tables,
    private readonly metrics: Metrics,
  ) {}

  @Get('healthz')
  @AllowAnyone()
  @Answers('200 while the server can take commands, otherwise 503', Done)
  async checkHealth(): Promise<Done> {
    this.tables.requireRunning();
    const fault = await this.health.check();
    if (fault) throw new Refusal('unavailable', fault.reason);
    return { ok: true };
  }

  @Get('metrics')
  @Allow('host')
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @Answers('Metrics in Prometheus’s text format')
  readMetrics(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}

@Module({ controllers: [OperationsController] })
export class OperationsModule {}
