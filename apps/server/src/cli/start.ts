import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber, withStoreFlags } from './flags.ts';
import type { StartFlags } from './serve.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const HOST_KEY_HELP =
  '\nBRINK_HOST_KEY sets the host key. Without it, one is made and kept in the data folder.';

function webOrigin(text: string): string | undefined {
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address without a path, such as https://brink.example.org.');
}

export function addStart(program: Command): void {
  const start = program
    .command('start', { isDefault: true })
    .description('serve the tables (what `brink` does by itself)')
    // As the default command, it is also handed a mistyped one.
    .allowExcessArguments()
    .addOption(
      new Option('--port <number>', 'the port; 0 picks a free one')
        .env('PORT')
        .default(1928)
        .argParser(wholeNumber(0, 65_535)),
    )
    .addOption(
      new Option('--host <address>', 'the address to listen on (default: every interface)').env('BRINK_HOST'),
    );
  withStoreFlags(start)
    .addOption(
      new Option('--rate-limit <number>', 'commands a second for each seat; 0 lifts every rate limit')
        .env('BRINK_RATE_LIMIT')
        .default(20)
        .argParser(wholeNumber(0, 1_000_000)),
    )
    .addOption(
      new Option('--public-url <url>', 'the address that players use, when it is a proxy’s')
        .env('BRINK_PUBLIC_URL')
        .argParser(webOrigin),
    )
    .addOption(
      new Option('--trust-proxy [addresses]', 'believe X-Forwarded-* headers from these addresses or subnets')
        .env('BRINK_TRUST_PROXY')
        .preset('loopback,uniquelocal'),
    )
    .addOption(
      new Option('--idle <seconds>', 'how long an unused table stays in memory')
        .env('BRINK_IDLE')
        .default(120)
        .argParser(wholeNumber(1, 86_400)),
    )
    .addOption(
      new Option(
        '--log-level <level>',
        'how much to log to stderr (default: warn at a terminal, otherwise info)',
      )
        .env('BRINK_LOG_LEVEL')
        .choices(LOG_LEVELS),
    )
    .option('--json', 'print the start-up message as one line of JSON')
    .addHelpText('after', HOST_KEY_HELP)
    .action(async (flags: StartFlags) => {
      if (start.args.length > 0) start.error(`error: unknown command '${start.args[0]}'`);
      const { serve } = await import('./serve.ts');
      await serve(flags);
    });
  program.addHelpText('after', () => `\n${start.helpInformation()}${HOST_KEY_HELP}`);
}
