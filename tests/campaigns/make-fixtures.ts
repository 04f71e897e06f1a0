// Writes an export of each system, and the minds that it ends with, for the current format version:
//   npx tsx tests/campaigns/make-fixtures.ts
// Once a version is released its fixtures are never made again: they stand for the files that people have.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '@brink/events';
import { SYSTEMS } from '@brink/rules';
import { exportOf, playCampaign } from '../../apps/server/src/campaigns/testing/played-campaign.ts';

const folder = join(import.meta.dirname, `../fixtures/format-${FORMAT_VERSION}`);
mkdirSync(folder, { recursive: true });

for (const { id } of SYSTEMS) {
  const table = await playCampaign(id);
  const minds = Object.fromEntries(table.view().characters.map(({ id, mind }) => [id, mind]));
  writeFileSync(join(folder, `${id}.jsonl`), await exportOf(table));
  writeFileSync(join(folder, `${id}.minds.json`), `${JSON.stringify(minds, null, 2)}\n`);
  console.log(`${id}: ${table.entries.length} entries`);
}
