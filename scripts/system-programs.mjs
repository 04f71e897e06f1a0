import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fail } from './setup.mjs';

const INSTALLERS = [
  {
    program: 'apt-get',
    first: ['update'],
    install: ['install', '-y'],
    redis: 'redis-server',
    chromium: 'chromium',
  },
  { program: 'dnf', install: ['install', '-y'], redis: 'redis', chromium: 'chromium' },
  { program: 'pacman', install: ['-S', '--needed', '--noconfirm'], redis: 'redis', chromium: 'chromium' },
  { program: 'zypper', install: ['install', '-y'], redis: 'redis', chromium: 'chromium' },
  { program: 'apk', install: ['add'], redis: 'redis', chromium: 'chromium' },
  { program: 'brew', install: ['install'], redis: 'redis', chromium: 'chromium', asUser: true },
];

function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return files
    .flatMap((file) => folders.map((folder) => join(folder, file)))
    .find((path) => existsSync(path));
}

export const findChromium = () =>
  process.env.BRINK_CHROMIUM ??
  findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');

const FINDERS = { redis: () => findProgram('redis-server'), chromium: findChromium };

async function agreed(question) {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y/i.test(answer.trim());
}

/** Installs Redis and Chromium from the system's package manager if they are missing, asking first at a terminal. */
export async function installSystemPrograms() {
  const stillMissing = () => Object.keys(FINDERS).filter((name) => !FINDERS[name]());
  const missing = stillMissing();
  if (!missing.length) return;
  const needed = `${missing.join(' and ')} must be installed`;
  const installer = INSTALLERS.find(({ program }) => findProgram(program));
  if (!installer) fail(`${needed}, and on the PATH. On Debian: sudo apt-get install redis-server chromium`);

  const sudo = installer.asUser || process.getuid?.() === 0 ? [] : ['sudo'];
  const steps = [installer.first, [...installer.install, ...missing.map((name) => installer[name])]];
  const commands = steps.filter(Boolean).map((step) => [...sudo, installer.program, ...step]);
  const written = commands.map((command) => command.join(' ')).join(' && ');
  const atTerminal = process.stdin.isTTY;
  if (atTerminal && !(await agreed(`${needed}. Run \`${written}\`?`))) fail(`${needed}. Run: ${written}`);
  for (const [program, ...args] of commands) {
    // Away from a terminal nobody could type sudo's password.
    const flags = program === 'sudo' && !atTerminal ? ['-n'] : [];
    spawnSync(program, [...flags, ...args], {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  if (stillMissing().length) fail(`${needed}, which did not work from here. Run: ${written}`);
}
