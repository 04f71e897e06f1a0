import type { LogPage, Refused, SearchPage, Sheets, SystemInfo, TableKeys, View } from '@brink/events';
import { PSEUDO } from '@brink/rules/words';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { Brink } from '../support/brink.ts';
import { withId } from '../support/http-client.ts';
import { StagedTable } from '../support/staged-table.ts';
import { type Party, seatParty, TICK } from './testing/party.ts';
import { describedRoutes } from './testing/routes.ts';

const lang = PSEUDO.code;
const ACCENTS = /[áéíóú]/;

let brink: Brink;
let party: Party;

beforeAll(async () => {
  brink = await Brink.start();
  party = await seatParty(brink);
});
afterEach(() => brink.closeSockets());
afterAll(() => brink.stop());

async function harveysTable() {
  const table = await StagedTable.open(brink, 'coc7');
  await table.run({
    type: 'character.add',
    character: 'harvey',
    name: 'Harvey',
    sheet: { pow: 60, int: 50 },
  });
  const frighten = () =>
    table.run({ type: 'horror.call', targets: ['harvey'], horror: { loss: '1/2' }, auto: true });
  return { ...table.keys, path: `/api/tables/${table.keys.id}`, frighten };
}

describe('sockets of one audience', () => {
  it('each get views and updates in their own language, live and on coming back', async () => {
    const { id, path, screenKey, frighten } = await harveysTable();
    const english = await brink.connect(id, screenKey);
    const pseudo = await brink.connect(id, screenKey, { lang });
    const unknown = await brink.connect(id, screenKey, { lang: 'tlh' });
    const seq = await frighten();
    const late = await brink.connect(id, screenKey, { lang, since: seq - 1 });
    await Promise.all([english, pseudo, unknown, late].map((each) => each.until(() => each.updates[0])));

    expect(JSON.stringify(english.heard)).not.toMatch(ACCENTS);
    expect(JSON.stringify(pseudo.updates[0]!.lines)).toMatch(ACCENTS);
    expect(unknown.updates).toEqual(english.updates);
    expect(late.updates).toEqual(pseudo.updates);

    const screen = brink.as(screenKey);
    expect(english.view).toEqual(await screen.state(id));
    expect(pseudo.view).toEqual(await screen.get<View>(`${path}/state?lang=${lang}`));
    for (const { entries } of [
      await screen.get<LogPage>(`${path}/log?after=${seq - 1}&lang=${lang}`),
      await screen.get<SearchPage>(`${path}/search?after=${seq - 1}&lang=${lang}`),
    ])
      expect(entries[0]!.lines).toEqual(pseudo.updates[0]!.lines);
  });

  it('leave no trace of their language in the log', async () => {
    const ada = await brink.connect(party.id, party.ada.key, { lang });
    await ada.run({ type: 'character.edit', character: 'ada', name: 'Ada' });
    const keeper = brink.as(party.keeperKey);
    await keeper.post(`${party.path}/commands?lang=${lang}`, withId(TICK));
    const lines = (await keeper.get<string>(`${party.path}/export?lang=${lang}`)).trimEnd().split('\n');
    expect(lines.slice(-2).map((line) => JSON.parse(line).by)).toEqual([`seat:${party.ada.seat}`, undefined]);
    expect(lines.join()).not.toContain(lang);
    expect(lines.join()).not.toMatch(ACCENTS);
  });
});

describe('a refusal', () => {
  it('is worded alike over socket and HTTP, and keeps its field’s path', async () => {
    const command = withId({ type: 'notes.set', text: 5 } as never);
    const keeper = await brink.connect(party.id, party.keeperKey, { lang });
    const post = (query: string) =>
      brink.as(party.keeperKey).request<Refused>('POST', `${party.path}/commands${query}`, command);
    const error = {
      code: 'invalid',
      message: `text: ${PSEUDO.respell('must be text')}`,
      plain: PSEUDO.respell('Text: must be text'),
    };
    expect(await keeper.send(command)).toEqual({ ok: false, error });
    expect(await post(`?lang=${lang}`)).toMatchObject({ status: 400, body: { error } });
    for (const query of ['', '?lang=tlh', '?lang=', `?lang=${lang}&lang=en`])
      expect((await post(query)).body.error.message).toBe('text: must be text');
  });

  it('follows the language when no route or handler is reached', async () => {
    const message = PSEUDO.respell(
      'This key is not known here. It may have been replaced: ask for a new link.',
    );
    await expect(brink.connect(party.id, 'wrong', { lang })).rejects.toMatchObject({ data: { message } });
    const state = await brink.as('wrong').request<Refused>('GET', `${party.path}/state?lang=${lang}`);
    expect(state.body.error.message).toBe(message);
    const lost = await brink.as().request<Refused>('GET', `/api/nowhere?lang=${lang}`);
    expect(lost.body.error.message).toContain(PSEUDO.respell('There is no such route.'));
    const screen = await brink.connect(party.id, party.screenKey, { lang });
    expect(await screen.sendRaw('dance')).toMatchObject({
      error: { message: `${PSEUDO.respell('Send one of these events')}: command, recap.` },
    });
  });

  it('closes each socket in its own language', async () => {
    const { id, path, ben, keeperKey } = await seatParty(brink);
    const sockets = [await brink.connect(id, ben.key), await brink.connect(id, ben.key, { lang })];
    await brink.as(keeperKey).delete(`${path}/seats/${ben.seat}`);
    await Promise.all(sockets.map((each) => each.until(() => each.all('closing')[0])));
    const said = 'This key has been replaced or revoked. Ask for a new link.';
    expect(sockets.map((each) => each.all('closing')[0]!.message)).toEqual([said, PSEUDO.respell(said)]);
  });
});

describe('`lang`', () => {
  it('is described on every route', async () => {
    const routes = [...(await describedRoutes(brink))];
    const without = routes.filter(([, { parameters }]) => !parameters?.some(({ name }) => name === 'lang'));
    expect(routes.length).toBeGreaterThan(0);
    expect(without).toEqual([]);
  });

  it('passes a strict query, which still refuses other names', async () => {
    const status = async (query: string) =>
      (await brink.as(party.keeperKey).request('GET', `${party.path}/timeline?${query}`)).status;
    expect([await status(`lang=${lang}`), await status(`lang=${lang}&tongue=1`)]).toEqual([200, 400]);
  });

  it.each(['system', 'characters/harvey/actions', 'timeline', 'chronicle'])(
    'words %s, and leaves the next caller’s in English',
    async (route) => {
      const { path, keeperKey, frighten } = await harveysTable();
      const keeper = brink.as(keeperKey);
      await frighten();
      const text = async (query: string) => (await keeper.request('GET', `${path}/${route}${query}`)).text;
      expect(await text(`?lang=${lang}`)).toMatch(ACCENTS);
      expect(await text('')).not.toMatch(ACCENTS);
    },
  );

  it('words the systems, and names a demo table', async () => {
    const { systems } = await brink.as().get<{ systems: SystemInfo[] }>(`/api/systems?lang=${lang}`);
    const pseudo = await brink.as().get<SystemInfo>(`/api/systems/coc7?lang=${lang}`);
    expect(systems).toContainEqual(pseudo);
    expect(pseudo).not.toEqual(await brink.as().get('/api/systems/coc7'));
    const demo = await brink.host.post<TableKeys>(`/api/tables/demo?lang=${lang}`, { system: 'coc7' });
    const { name } = await brink.as(demo.keeperKey).state(demo.id);
    expect(name).toBe(`${pseudo.name} ${PSEUDO.respell('demo')}`);
  });

  it('words a sheet’s notes and faults, and still takes English headings', async () => {
    const read = (rows: string) =>
      brink.host.request<Sheets & Refused>('POST', `/api/sheets?system=coc7&lang=${lang}`, rows, {
        'content-type': 'text/csv',
      });
    const { body } = await read('Name,Power,INT,Sanity\nSilas,45,50,');
    expect(body.characters).toMatchObject([{ name: 'Silas', sheet: { pow: 45, int: 50 } }]);
    expect(body.notes).toEqual([expect.stringContaining(PSEUDO.respell('is not filled in'))]);
    expect((await read('Name,POW\nSilas,45')).body.error.message).toBe(
      PSEUDO.respell('The headings in row 1 have no column for INT.'),
    );
  });
});
