import { createClient } from 'redis';
import type { Usage } from '../support/usage.ts';

const CPU_FIELDS = ['used_cpu_user', 'used_cpu_sys', 'used_cpu_user_children', 'used_cpu_sys_children'];

/** By Redis's own count, which takes in the children that have rewritten its file. Nothing, if there is no Redis. */
export async function redisUsage(path: string | undefined): Promise<Usage> {
  if (!path) return { cpuMs: 0, residentBytes: 0 };
  const redis = await createClient({ socket: { path, tls: false, reconnectStrategy: false } }).connect();
  const info = await redis.info().finally(() => redis.destroy());
  const read = (field: string): number => Number(new RegExp(`^${field}:(.+)`, 'm').exec(info)?.[1]);
  return {
    cpuMs: 1000 * CPU_FIELDS.reduce((sum, field) => sum + read(field), 0),
    residentBytes: read('used_memory_rss'),
  };
}
