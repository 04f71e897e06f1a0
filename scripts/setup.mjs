// These scripts run before anything is installed, so they are plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function fail(message) {
  console.error(`brink: ${message}`);
  process.exit(1);
}

/** Set-up talks on stderr, so that stdout is Brink's own. With `quiet`, it talks only if it fails. */
export function npm(args, { cwd = root, quiet = false } = {}) {
  const script = process.env.npm_execpath;
  if (!script) fail('run this through npm, as in `npm start`.');
  const stdio = quiet ? 'pipe' : ['ignore', process.stderr, process.stderr];
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    cwd,
    stdio,
    encoding: 'utf8',
  });
  if (status === 0) return;
  if (quiet) console.error(stdout, stderr);
  fail(`\`npm ${args.join(' ')}\` failed; its own message is above.`);
}

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

/** Installs a folder's packages, unless npm's own record shows those of the lockfile already there. */
export function installPackages(cwd = root) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Node 20.19 or later is needed, and this is ${process.version}.`);
  const installed = packagesIn(join(cwd, 'node_modules', '.package-lock.json'));
  const isThere = ([path, { version, optional }]) =>
    !path || optional || (path in installed && installed[path].version === version);
  if (Object.entries(packagesIn(join(cwd, 'package-lock.json'))).every(isThere)) return;
  console.error('Installing packages…');
  // The last three undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  npm(
    [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--global=false',
      '--location=project',
      '--dry-run=false',
    ],
    { cwd },
  );
}

export function build() {
  console.error('Building Brink…');
  npm(['run', 'build'], { quiet: true });
}
