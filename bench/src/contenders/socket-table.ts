import type { Ack } from '@brink/events';
import { type Deliveries, SOCKETS } from '../load/deliveries.ts';
import { LeanSocket, type LeanSocketOptions } from '../load/lean-socket.ts';

export interface Sockets {
  keeper: LeanSocket;
  close(): void;
}

export function failIfRefused(deliveries: Deliveries, ack: Ack): void {
  if (!ack.ok) deliveries.fail(`A command was refused: ${ack.error.message}`);
}

/** Connects a table's six sockets. The first is the Keeper's and the last is the screen's. */
export async function connectSockets(
  deliveries: Deliveries,
  optionsFor: (socket: number) => LeanSocketOptions,
): Promise<Sockets> {
  const sockets: LeanSocket[] = [];
  const onAck = (ack: unknown): void => failIfRefused(deliveries, ack as Ack);
  while (sockets.length < SOCKETS)
    sockets.push(await LeanSocket.open({ ...optionsFor(sockets.length), onAck, onFault: deliveries.fail }));
  return { keeper: sockets[0]!, close: () => sockets.forEach((socket) => socket.close()) };
}
