// npm runs this when it packs Brink, or installs it from a git URL. A global install brings no dev dependencies.
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, installPackages, root } from './setup.mjs';

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone. Under --global that links the clone in place of
 * the folder being installed, and the clone is then deleted. This puts the folder back.
 */
function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const packages = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const installed = join(packages, 'brink-table');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  const setAside = readdirSync(packages).find((name) => name.startsWith('.brink-table-'));
  if (setAside) renameSync(join(packages, setAside), installed);
  else mkdirSync(installed);
}

undoGlobalLink();
installPackages();
build();
