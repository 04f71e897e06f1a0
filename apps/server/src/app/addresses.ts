import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Config } from './config.ts';

const EVERY_INTERFACE = /^(0\.0\.0\.0|::)$/;
const LOOPBACK = /^(localhost|127\..*|::1)$/;
/** Containers, virtual machines and tunnels have addresses that a phone in the room cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|utun|tun|tap|wg|tailscale|zt)/i;

const origin = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const chosenHost = ({ host }: Config): string | undefined =>
  host && !EVERY_INTERFACE.test(host) ? host : undefined;

function lanAddress(): string | undefined {
  return Object.entries(networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )?.address;
}

/** Where a browser on this machine finds the server. */
export function localOrigin(config: Config, port: number): string {
  return origin(chosenHost(config) ?? 'localhost', port);
}

/** Where other devices find it, if they can. */
export function phoneOrigin(config: Config, port: number): string | null {
  if (config.publicUrl) return config.publicUrl;
  const host = chosenHost(config) ?? lanAddress();
  return host && !LOOPBACK.test(host) ? origin(host, port) : null;
}
