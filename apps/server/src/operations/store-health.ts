import type { Refusal } from '@brink/rules/words';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOG, STORE } from '../app/config.ts';
import type { Store } from '../store/store.ts';
import { asRefusal } from './failures.ts';

const PROBE_MS = 1000;

/** Knows whether the store is taking commands, also while nobody sends any. */
@Injectable()
export class StoreHealth implements OnModuleDestroy {
  available = true;
  private probing: Promise<Refusal | null> | null = null;
  private readonly listeners: ((available: boolean) => void)[] = [];
  private readonly timer = setInterval(() => void this.check(), PROBE_MS).unref();

  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(LOG) private readonly log: Logger,
  ) {}

  onChange(listener: (available: boolean) => void): void {
    this.listeners.push(listener);
  }

  /** Resolves to why the store cannot take a command, or to null if it can. */
  check(): Promise<Refusal | null> {
    return (this.probing ??= this.probe());
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private async probe(): Promise<Refusal | null> {
    const fault = await this.store.probe().then(
      () => null,
      (error: unknown) => asRefusal(error, this.log),
    );
    this.probing = null;
    if (this.available !== !fault) {
      this.available = !fault;
      this.log.warn(fault ? `the store is unavailable: ${fault.message}` : 'the store is available again');
      for (const listener of this.listeners) listener(this.available);
    }
    return fault;
  }
}
