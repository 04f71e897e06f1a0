import type { Command } from 'commander';
import { type StoreFlags, withStoreFlags } from '../cli/flags.ts';

export interface UpkeepFlags extends StoreFlags {
  json?: boolean;
  force?: boolean;
  withHostKey?: boolean;
}

const jobs = (): Promise<typeof import('./upkeep-jobs.ts')> => import('./upkeep-jobs.ts');

export function addUpkeep(program: Command): void {
  const add = (usage: string, description: string): Command =>
    withStoreFlags(program.command(usage).description(description)).option(
      '--json',
      'print the report as JSON',
    );

  add('verify', 'check every table’s log; exits with 1 if any is damaged').action(
    async (flags: UpkeepFlags) => (await jobs()).runVerify(flags),
  );
  add('backup <file>', 'save every table to a file, also while Brink is running')
    .option('--force', 'replace the file if it exists')
    .option('--with-host-key', 'save the host key too; whoever has the file can then open every table')
    .action(async (file: string, flags: UpkeepFlags) => (await jobs()).runBackup(file, flags));
  add('restore <file>', 'add the tables in a backup; it never replaces one').action(
    async (file: string, flags: UpkeepFlags) => (await jobs()).runRestore(file, flags),
  );
}
