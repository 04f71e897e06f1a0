import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build, installPackages, root } from './setup.mjs';
import { installSystemPrograms } from './system-programs.mjs';

installPackages();
installPackages(join(root, 'bench'));
await installSystemPrograms();
build();
const main = ['--import', 'tsx', 'bench/src/main.ts', ...process.argv.slice(2)];
const env = { ...process.env, NODE_ENV: 'production' };
process.exitCode = spawnSync(process.execPath, main, { cwd: root, env, stdio: 'inherit' }).status ?? 1;
