import { pino } from 'pino';
import { findHostKey } from '../access/host-key.ts';
import { Config } from '../app/config.ts';
import { keepHeapLean } from '../app/heap.ts';
import { startServer } from '../app/start-server.ts';
import { openStore } from '../store/open-store.ts';
import { type StoreFlags, storeOptions } from './flags.ts';
import { welcome, welcomeText } from './welcome.ts';

export interface StartFlags extends StoreFlags {
  port: number;
  host?: string;
  rateLimit: number;
  publicUrl?: string;
  trustProxy?: string;
  idle: number;
  logLevel?: string;
  json?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Serves until a signal asks it to stop. */
export async function serve(flags: StartFlags): Promise<void> {
  keepHeapLean();
  const log = pino({ level: flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info') }, process.stderr);
  // These stay attached: under npm, one Ctrl-C arrives twice, and the second must not cut the stop short.
  const stopAsked = new Promise<string>((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  // A terminal or pipe that has closed must not end the game, or cut a stop short.
  process.stderr.on('error', () => undefined);
  process.on('unhandledRejection', (err) => log.error({ err }, 'unexpected failure'));

  const options = storeOptions(flags, (message) => log.warn(message));
  const store = await openStore(options);
  try {
    const hostKey = await findHostKey(options);
    const config = new Config({ ...flags, hostKey: hostKey.key });
    const server = await startServer(config, store, log);
    const greeting = welcome(config, server.port, hostKey, store);
    console.log(flags.json ? JSON.stringify(greeting) : welcomeText(greeting));
    log.info({ port: server.port, store: store.description }, 'started');

    log.info({ signal: await stopAsked }, 'stopping');
    await server.stop();
  } finally {
    await store.close();
  }
}
