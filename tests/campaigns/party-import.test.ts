import { expect, it } from 'vitest';
import { axeViolations } from '../support/browser.ts';
import { useVenue } from '../support/venue.ts';

const venue = useVenue();

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

it('a party is previewed from files, a drop or pasted rows, and only those who are chosen are stored', async () => {
  const { id, keeperKey } = await venue.brink.createTable({ system: 'coc7' });
  const page = await venue.browser.open(`${venue.brink.url}/keeper/${id}#key=${keeperKey}`);
  await page.getByRole('button', { name: 'Add characters' }).first().click();
  await page.getByText('Import', { exact: true }).click();
  const importer = page.locator('brink-party-import');

  await importer
    .getByLabel('Choose character files')
    .setInputFiles([
      csv('good.csv', 'Name,POW,INT,SAN\nSilas,45,50,'),
      csv('bad.csv', 'Name,POW,INT\nEdith,,75'),
    ]);
  await importer.getByText('bad.csv — Row 2 (Edith): POW is not filled in.').waitFor();
  await importer.getByText('Silas: SAN is not filled in').waitFor();
  expect(await axeViolations(page)).toEqual([]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Name;POW;INT\nMara;55;60'], 'dropped.csv'));
    return transfer;
  });
  await importer.getByText('Choose character files').dispatchEvent('drop', { dataTransfer });
  await importer.getByRole('checkbox', { name: 'Mara' }).waitFor();

  await importer.getByRole('textbox').fill('Name\tPOW\tINT\nÉloïse <b>\t60\t75\nSilas\t45\t50');
  await importer.getByText('4 found').waitFor();
  for (const other of await importer.getByRole('checkbox', { name: /Silas|Mara/ }).all())
    await other.uncheck();
  const keeper = venue.brink.as(keeperKey);
  expect((await keeper.state(id)).characters).toEqual([]);
  await importer.getByRole('button', { name: 'Add 1 character' }).click();
  await importer.waitFor({ state: 'hidden' });
  expect((await keeper.state(id)).characters).toMatchObject([
    { name: 'Éloïse <b>', sheet: { pow: 60, int: 75 } },
  ]);
});
