import { atMost, type Report } from '../../support/report.ts';
import { progress, type Suite } from '../../support/suite.ts';
import { campaignsOf } from '../long-play.ts';
import { storesFor, withBrink } from '../servers.ts';
import { timeCommandLine, timeOddsCommand } from './command-line.ts';
import { timeCommands } from './commands.ts';
import { timeDowntime } from './downtime.ts';
import { QUESTIONS, timeOdds, USUAL_TARGETS } from './odds.ts';
import { timeSheets } from './sheets.ts';

const ODDS_BUDGET_MS = 50;
/** Ten times the job, allowing for noise. */
const IN_PROPORTION = 15;
const SAMPLES_A_ROUND = 3;

/** Every feature through every interface but the browser, at its usual size and at ten times that. */
export const features: Suite = async (options) => {
  const { quick, rounds } = options;
  const campaigns = await campaignsOf(quick ? [500, 1000] : [1000, 10_000]);
  const samples = SAMPLES_A_ROUND * rounds;
  const report: Report = { tables: [], goals: [] };
  for (const store of storesFor(options)) {
    progress(`features, on ${store}`);
    const { odds, others } = await withBrink(store, [], async (brink) => ({
      others: [
        ...(await timeCommands(brink, store, rounds)),
        await timeDowntime(brink, store, quick ? [20, 40] : [20, 200], rounds),
        await timeSheets(brink, store, samples),
      ],
      odds: await timeOdds(brink, store, samples),
    }));
    const all = [...others, odds, await timeCommandLine(store, campaigns, rounds)];
    const [steepest] = all.flatMap((figures) => figures.growths()).sort((a, b) => b.growth - a.growth);
    report.tables.push(...all.map((figures) => figures.toTable()));
    report.goals.push(
      ...QUESTIONS.map(({ label }) =>
        atMost(`${store}: odds for six targets, ${label}, ms`, odds.at(label, USUAL_TARGETS), ODDS_BUDGET_MS),
      ),
      atMost(`${store}: the steepest growth of any row (${steepest!.row})`, steepest!.growth, IN_PROPORTION),
    );
  }
  report.tables.push(await timeOddsCommand(rounds));
  return report;
};
