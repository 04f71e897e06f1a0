import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build, installPackages, root } from './setup.mjs';

// Vite serves the client and reloads it; the server runs behind it, and restarts when it is rebuilt.
const port = Number(process.env.PORT ?? 1928);
const behind = `http://127.0.0.1:${port + 1}`;

installPackages();
build();
const vite = await import('vite');

const proxy = {
  '/api': { target: behind },
  '/healthz': { target: behind },
  '/socket.io': { target: behind, ws: true },
};
const client = await vite.createServer({
  root: join(root, 'apps/client'),
  server: { port, strictPort: true, proxy },
});
await client.listen();

let server;
async function restart() {
  if (server?.kill()) await once(server, 'exit');
  const flags = ['--port', `${port + 1}`, '--host', '127.0.0.1', '--public-url', `http://localhost:${port}`];
  const data = ['--data', process.env.BRINK_DATA ?? join(root, '.dev-data')];
  server = spawn(process.execPath, [join(root, 'dist/brink.js'), ...flags, ...data], { stdio: 'inherit' });
}

let restarted = Promise.resolve();
const watcher = await vite.build({ root: join(root, 'apps/server'), logLevel: 'warn', build: { watch: {} } });
watcher.on('event', ({ code }) => {
  if (code === 'BUNDLE_END') restarted = restarted.then(restart);
});
process.on('exit', () => server?.kill());
process.on('SIGINT', () => process.exit());
