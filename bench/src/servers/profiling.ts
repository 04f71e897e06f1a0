// Preloaded into Brink. SIGUSR2 starts and stops a profile, and the file tells that it has.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const session = new Session();
let running = false;
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: 250 });

async function toggle(): Promise<object> {
  running = !running;
  if (!running) return (await session.post('Profiler.stop')).profile;
  await session.post('Profiler.start');
  return {};
}

process.on('SIGUSR2', async () => writeFileSync(process.env.BENCH_PROFILE!, JSON.stringify(await toggle())));
