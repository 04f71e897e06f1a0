import { renderUnicodeCompact } from 'uqr';
import type { HostKey } from '../access/host-key.ts';
import { localOrigin, phoneOrigin } from '../app/addresses.ts';
import type { Config } from '../app/config.ts';
import type { Store } from '../store/store.ts';

export interface Welcome {
  ok: true;
  port: number;
  url: string;
  /** Null when the key came from BRINK_HOST_KEY: whoever set it has it, and a service's output ends up in logs. */
  hostLink: string | null;
  /** Null when only this machine can reach the server. */
  phoneUrl: string | null;
  store: Pick<Store, 'kind' | 'description'>;
}

export function welcome(config: Config, port: number, hostKey: HostKey, store: Store): Welcome {
  const url = localOrigin(config, port);
  return {
    ok: true,
    port,
    url,
    hostLink: hostKey.given ? null : `${url}/#key=${encodeURIComponent(hostKey.key)}`,
    phoneUrl: phoneOrigin(config, port),
    store: { kind: store.kind, description: store.description },
  };
}

const MOVING_TO_REDIS = [
  '  To move them to Redis:     stop Brink, run `brink backup FILE` and `brink restore FILE --redis URL`,',
  '                             then start it with --redis URL',
];

export function welcomeText({ url, hostLink, phoneUrl, store }: Welcome): string {
  return [
    '',
    'Brink is ready.',
    '',
    `  Host’s link (keep secret): ${hostLink ?? `${url}/#key= followed by your BRINK_HOST_KEY`}`,
    `  Phones reach Brink at:     ${phoneUrl ?? 'no address; only this machine can connect'}`,
    `  Tables are kept in:        ${store.description}`,
    ...(store.kind === 'sqlite' ? MOVING_TO_REDIS : []),
    ...(phoneUrl ? ['', renderUnicodeCompact(phoneUrl, { border: 2 }).replace(/^/gm, '  ')] : []),
    '',
    'Open the host’s link to start a table. Ctrl-C stops Brink.',
  ].join('\n');
}
