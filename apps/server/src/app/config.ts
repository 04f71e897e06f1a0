import proxyAddr from '@fastify/proxy-addr';

/** Injection tokens for the `Store` and for pino's `Logger`. */
export const STORE = Symbol('store');
export const LOG = Symbol('log');

interface Choices {
  port: number;
  host?: string;
  hostKey: string;
  rateLimit: number;
  publicUrl?: string;
  trustProxy?: string;
  idle: number;
}

type Trust = (address: string, hop: number) => boolean;

function trustIn(addresses: string): Trust {
  try {
    return proxyAddr.compile(addresses.split(',').map((address) => address.trim()));
  } catch (cause) {
    throw new Error(
      `--trust-proxy cannot read "${addresses}". List addresses or subnets, such as 127.0.0.1,10.0.0.0/8.`,
      { cause },
    );
  }
}

/** How this server was asked to run. */
export class Config {
  readonly port: number;
  /** Undefined for every interface. */
  readonly host: string | undefined;
  readonly hostKey: string;
  /** Commands a second for each seat; 0 lifts every rate limit. */
  readonly rateLimit: number;
  readonly publicUrl: string | undefined;
  readonly trustsProxy: Trust | undefined;
  readonly idleMs: number;

  constructor(choices: Choices) {
    this.port = choices.port;
    this.host = choices.host || undefined;
    this.hostKey = choices.hostKey;
    this.rateLimit = choices.rateLimit;
    this.publicUrl = choices.publicUrl || undefined;
    this.trustsProxy = choices.trustProxy ? trustIn(choices.trustProxy) : undefined;
    this.idleMs = choices.idle * 1000;
  }
}
