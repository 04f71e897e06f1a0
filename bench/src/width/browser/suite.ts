import { findSystem } from '@brink/rules';
import type { Brink } from '../../../../tests/support/brink.ts';
import { TestBrowser } from '../../../../tests/support/browser.ts';
import { atMost, type Report, reported } from '../../support/report.ts';
import { median, percentile } from '../../support/statistics.ts';
import { type Options, progress, type Suite } from '../../support/suite.ts';
import { demoSheets, withParty } from '../parties.ts';
import { campaignsOf } from '../long-play.ts';
import { storesFor, withBrink } from '../servers.ts';
import { importFile } from '../transfers.ts';
import { weighConsole, weighPhone } from './first-load.ts';
import { timeFirstPaints } from './first-paint.ts';
import { scrollReplay } from './scrolling.ts';
import { timeTaps } from './tap-to-result.ts';

const BUDGETS = { scriptKilobytes: 100, tapMs: 100, frameMs: 20 };
const SLOWDOWN = 4;
const SYSTEM = 'coc7';
const PARTY = 6;
const TAPS_A_ROUND = 5;
const FRAMES_A_ROUND = 240;

function atTheTable(browser: TestBrowser, brink: Brink, { rounds }: Options): Promise<Report> {
  return withParty(brink, SYSTEM, demoSheets(findSystem(SYSTEM), PARTY), async ({ keys, seatKey, ids }) => {
    progress('first loads');
    const phone = await weighPhone(browser, brink, keys);
    const desk = await weighConsole(browser, brink, keys);
    await browser.closePages();
    const paints = await timeFirstPaints(browser, brink, keys, seatKey, rounds);
    progress('taps');
    const seated = { keys, seatKey, character: ids[0]! };
    const unslowed = await timeTaps(browser, brink, seated, TAPS_A_ROUND, 1);
    const taps = await timeTaps(browser, brink, seated, TAPS_A_ROUND * rounds, SLOWDOWN);
    const loads = Object.entries({ 'a phone, from invitation to seat': phone, "the Keeper's console": desk });
    const tap = `tap to result on the table screen, both slowed ${SLOWDOWN} times`;
    return {
      tables: [
        {
          title: 'First load, as transferred',
          columns: ['', 'script, kB', 'everything, kB'],
          rows: loads.map(([name, load]) => [name, load.scriptBytes / 1000, load.allBytes / 1000]),
        },
        paints,
      ],
      goals: [
        atMost("a phone's first load, kB of script", phone.scriptBytes / 1000, BUDGETS.scriptKilobytes),
        atMost('elements of the console or the replay in it', phone.foreignElements.length, 0),
        atMost(`${tap}, median ms`, median(taps), BUDGETS.tapMs),
        reported(`${tap}, slowest ms`, Math.max(...taps)),
        reported('tap to result at full speed, median ms', median(unslowed)),
      ],
    };
  });
}

async function inTheReplay(browser: TestBrowser, brink: Brink, { quick, rounds }: Options): Promise<Report> {
  const [campaign] = await campaignsOf([quick ? 1000 : 100_000]);
  const { entries, file } = campaign!;
  progress(`scrolling ${entries} entries`);
  const keys = await importFile(brink, file);
  const { frames, starved, mostRows } = await scrollReplay(browser, brink, keys, FRAMES_A_ROUND * rounds);
  const title = `Scrolling the replay's log of ${entries.toLocaleString('en')} entries`;
  return {
    tables: [
      {
        title,
        columns: [
          'frames',
          'p50, ms',
          'p95, ms',
          'p99, ms',
          'slowest, ms',
          'frames waiting for rows',
          'most rows held',
        ],
        rows: [
          [
            frames.length,
            ...[0.5, 0.95, 0.99, 1].map((share) => percentile(frames, share)),
            starved,
            mostRows,
          ],
        ],
      },
    ],
    goals: [atMost('scrolling the log, p95 frame at 60 Hz, ms', percentile(frames, 0.95), BUDGETS.frameMs)],
  };
}

/** The pages in headless Chromium, over loopback, on the first of the stores. */
export const browser: Suite = async (options) => {
  const chromium = await TestBrowser.launch();
  try {
    const parts = await withBrink(storesFor(options)[0]!, [], async (brink) => [
      await atTheTable(chromium, brink, options),
      await inTheReplay(chromium, brink, options),
    ]);
    return { tables: parts.flatMap(({ tables }) => tables), goals: parts.flatMap(({ goals }) => goals) };
  } finally {
    await chromium.close();
  }
};
