import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { singleWire, type Wire } from '../redis/wire.ts';

export const SOCKET = 'redis.sock';
/** The limit on macOS; Linux allows four bytes more. */
const LONGEST_PATH = 103;

/** A path to the folder's socket that is short enough to connect to, until it is released. */
function reach(folder: string): { path: string; release(): void } {
  const direct = join(folder, SOCKET);
  if (Buffer.byteLength(direct) <= LONGEST_PATH) return { path: direct, release() {} };
  const shortcut = mkdtempSync(join(tmpdir(), 'brink-'));
  const path = join(shortcut, SOCKET);
  symlinkSync(direct, path);
  return { path, release: () => rmSync(shortcut, { recursive: true, force: true }) };
}

export function dialSocket(folder: string): Wire {
  const { path, release } = reach(folder);
  const wire = singleWire({ socket: { path, tls: false } });
  return { ...wire, connect: (events) => wire.connect(events).finally(release) };
}

/** A bare connection to the folder's Redis, which closes when that exits. Null if none is listening. */
export async function knock(folder: string): Promise<Socket | null> {
  const { path, release } = reach(folder);
  try {
    const socket = connect(path);
    await once(socket, 'connect');
    // An error is followed by `close`, which is what counts.
    return socket.on('error', () => {});
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED' || code === 'ECONNRESET') return null;
    throw error;
  } finally {
    release();
  }
}
