import assert from 'node:assert/strict';
import type { Sheets } from '@brink/events';
import type { Brink } from '../../../../tests/support/brink.ts';
import { Figures } from '../figures.ts';

const SIZES = [20, 200];
const SKILLS_ON_A_SHEET = 60;

const powOf = (index: number): number => 30 + (index % 60);

const spreadsheet = (indexes: number[]): string =>
  ['Name,POW,INT,Sanity,Home', ...indexes.map((index) => `Zoë ${index},${powOf(index)},70,45,Arkham`)].join(
    '\r\n',
  );

const foundryActors = (indexes: number[]): string =>
  JSON.stringify(
    indexes.map((index) => ({
      name: `Zoë ${index}`,
      type: 'character',
      system: {
        characteristics: { pow: { value: powOf(index) }, int: { value: 70 } },
        attribs: { san: { value: 45 } },
      },
      items: Array.from({ length: SKILLS_ON_A_SHEET }, (_, skill) => ({
        name: `Skill ${skill}`,
        type: 'skill',
        system: { base: '5', adjustments: { personal: skill, occupation: 0 } },
      })),
    })),
  );

export async function timeSheets(brink: Brink, store: string, samples: number): Promise<Figures> {
  const figures = new Figures(`Reading sheets by HTTP, on ${store}: ms, by characters`, SIZES);
  for (const [format, write] of Object.entries({ CSV: spreadsheet, 'Foundry actors': foundryActors }))
    for (const size of SIZES) {
      const indexes = [...Array(size).keys()];
      const file = write(indexes);
      for (let sample = 0; sample < samples; sample++) {
        const { status, text, body } = await figures.time(format, size, () =>
          brink.host.request<Sheets>('POST', '/api/sheets?system=coc7', file, {
            'content-type': 'application/octet-stream',
          }),
        );
        assert.ok(status < 300, text);
        assert.deepEqual(
          body.characters.map(({ name, sheet }) => [name, sheet.pow]),
          indexes.map((index) => [`Zoë ${index}`, powOf(index)]),
        );
      }
    }
  return figures;
}
