import { Command, CommanderError } from 'commander';
import { description, version } from '../../../../package.json';
import { addCampaigns } from '../campaigns/campaign-commands.ts';
import { addUpkeep } from '../upkeep/upkeep-commands.ts';
import { addOdds } from './odds.ts';
import { addStart } from './start.ts';

/** Each adds its subcommands, and imports what they need only once one runs, so that all of them start fast. */
const SUBCOMMANDS: ((program: Command) => void)[] = [addStart, addCampaigns, addOdds, addUpkeep];

const EXIT = { failed: 1, misused: 2 } as const;

/** A subcommand fails by throwing an error whose message names the cause and the next step. */
export async function run(argv: string[]): Promise<void> {
  const program = new Command('brink')
    .description(description)
    .version(version)
    .showHelpAfterError('Run `brink --help` to see the commands, or `brink COMMAND --help` for its flags.')
    .exitOverride();
  for (const add of SUBCOMMANDS) add(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    const misused = error instanceof CommanderError;
    // Commander ends --help and --version this way too, and has already printed what it had to say.
    if (misused && error.exitCode === 0) return;
    const { message, code } = error as { message: string; code?: string };
    if (argv.includes('--json'))
      console.log(
        JSON.stringify({ ok: false, error: { code: misused ? 'invalid' : (code ?? 'failed'), message } }),
      );
    if (!misused) console.error(`brink: ${message}`);
    process.exitCode = misused ? EXIT.misused : EXIT.failed;
  }
}
