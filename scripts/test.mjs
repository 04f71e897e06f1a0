import { spawnSync } from 'node:child_process';
import { build, installPackages, npm, root } from './setup.mjs';
import { installSystemPrograms } from './system-programs.mjs';

// Arguments go to vitest; with any, only the tests that they name are run.
const filters = process.argv.slice(2);

installPackages();
await installSystemPrograms();
if (!filters.length) for (const check of ['lint', 'types']) npm(['run', check]);
build();
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...filters];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: root, stdio: 'inherit' }).status ?? 1;
