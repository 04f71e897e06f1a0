import { type Command, InvalidArgumentError } from 'commander';

interface OddsFlags {
  system: string;
  sheet: unknown;
  horror: unknown;
  mind?: unknown;
  houseRules?: unknown;
  json?: boolean;
}

function fields(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give a JSON object in quotes. `brink odds --help` has an example.');
  }
}

async function printOdds({ json, ...flags }: OddsFlags): Promise<void> {
  const [{ OddsQuery }, { describeSystem, findSystem, oddsOf, parseOrRefuse }] = await Promise.all([
    import('@brink/events'),
    import('@brink/rules'),
  ]);
  const query = parseOrRefuse(OddsQuery, flags);
  const odds = oddsOf(query);
  if (json) return console.log(JSON.stringify(odds));
  for (const { id, label } of describeSystem(findSystem(query.system)).outcomes) {
    console.log(`${((odds.outcomes[id] ?? 0) * 100).toFixed(2).padStart(6)}%  ${label}`);
  }
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('work out the exact odds of what one horror does to one character')
    .requiredOption('--system <id>', 'the rule system')
    .requiredOption('--sheet <json>', 'the character’s sheet', fields)
    .requiredOption('--horror <json>', 'the horror', fields)
    .option('--mind <json>', 'the fields of the mind that differ from a fresh one', fields)
    .option('--house-rules <json>', 'the table’s house rules', fields)
    .option('--json', 'print the answer as JSON')
    .addHelpText(
      'after',
      `\nExample:\n  brink odds --system coc7 --sheet '{"pow":60,"int":70}' --horror '{"loss":"1/1D10"}'`,
    )
    .action(printOdds);
}
