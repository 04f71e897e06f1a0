import { ErrorReply } from 'redis';
import type { Send } from './wire.ts';

const SETTINGS = [
  { name: 'appendonly', wanted: 'yes', harm: 'a restart forgets rolls' },
  { name: 'appendfsync', wanted: 'always', harm: 'a power cut loses the latest rolls' },
  { name: 'no-appendfsync-on-rewrite', wanted: 'no', harm: 'a power cut during a rewrite loses rolls' },
  // The volatile policies evict only keys that expire, and no log does.
  { name: 'maxmemory-policy', wanted: 'noeviction', also: /^volatile-/, harm: 'whole tables can be evicted' },
];

/** Each way in which this Redis could lose an acknowledged roll, with the setting to change. */
export async function risksOf(send: Send): Promise<string[]> {
  const risks: string[] = [];
  const unread: string[] = [];
  for (const { name, wanted, also, harm } of SETTINGS) {
    const value = await readSetting(send, name);
    if (value === undefined) unread.push(`${name} ${wanted}`);
    else if (value !== wanted && !also?.test(value)) {
      risks.push(`${name} is "${value}", so ${harm}: set "${name} ${wanted}"`);
    }
  }
  if (unread.length > 0)
    risks.push(`CONFIG GET is not answered, so Brink cannot confirm ${unread.join(', ')}`);
  return risks;
}

async function readSetting(send: Send, name: string): Promise<string | undefined> {
  try {
    return (await send<Record<string, string>>(['CONFIG', 'GET', name]))[name];
  } catch (error) {
    if (error instanceof ErrorReply) return undefined;
    throw error;
  }
}
