import type { RefusalCode } from '@brink/events';
import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Tables } from '../tables/tables.ts';
import { StoreHealth } from './store-health.ts';

@Injectable()
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly commandSeconds = new Histogram({
    name: 'brink_command_seconds',
    help: 'Time from receiving a command to acknowledging it, for those acknowledged.',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5],
    registers: this.registers,
  });
  private readonly refusals = new Counter({
    name: 'brink_commands_refused_total',
    help: 'Commands refused, by code.',
    labelNames: ['code'],
    registers: this.registers,
  });
  readonly sockets = new Gauge({
    name: 'brink_sockets',
    help: 'Sockets connected.',
    registers: this.registers,
  });
  readonly cutOff = new Counter({
    name: 'brink_sockets_cut_off_total',
    help: 'Sockets closed for flooding or for not reading.',
    labelNames: ['reason'],
    registers: this.registers,
  });

  constructor(tables: Tables, health: StoreHealth) {
    this.watch('brink_live_tables', 'Tables in memory.', () => tables.count);
    this.watch('brink_store_available', '1 while the store takes commands.', () => Number(health.available));
    // The default of 10 ms would wake an idle server a hundred times a second.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  refused(code: RefusalCode): void {
    this.refusals.inc({ code });
  }

  private watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    });
  }
}
