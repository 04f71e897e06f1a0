import type { Command } from 'commander';
import { withStoreFlags } from '../cli/flags.ts';
import type { CampaignFlags } from './campaign-jobs.ts';

export function addCampaigns(program: Command): void {
  const exporting = program
    .command('export')
    .description('write one table’s whole log to a file, whether or not Brink is running')
    .argument('<table>', 'the table’s id or name')
    .argument('[file]', 'the file to make (default: standard output)');
  withStoreFlags(exporting)
    .option('--json', 'print the result as JSON; it needs a file')
    .action(async (table: string, file: string | undefined, flags: CampaignFlags) => {
      if (flags.json && !file) exporting.error('error: --json needs a file to export to');
      await (await import('./campaign-jobs.ts')).exportTable(table, file, flags);
    });

  const importing = program
    .command('import')
    .description('open a new table from an export, whether or not Brink is running')
    .argument('<file>', 'the export; - reads standard input');
  withStoreFlags(importing)
    .option('--json', 'print the table’s id and keys as JSON')
    .action(async (file: string, flags: CampaignFlags) => {
      await (await import('./campaign-jobs.ts')).importTable(file, flags);
    });
}
