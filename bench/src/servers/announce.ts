import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Tells the benchmark the port, and ends this process if the benchmark goes. */
export async function announce(server: Server): Promise<void> {
  if (!server.listening) await once(server, 'listening');
  process.once('disconnect', () => process.exit());
  process.send!({ port: (server.address() as AddressInfo).port });
}
