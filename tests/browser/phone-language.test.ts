import { PSEUDO } from '@brink/rules/words';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { DEVICES } from '../support/browser.ts';
import { button, connectionIs, useVenue } from '../support/venue.ts';

const venue = useVenue();

const languageOf = (page: Page) => page.locator('html').getAttribute('lang');

/** The languages that the page asks for from now on, over HTTP and on its socket. */
function watchLanguages(page: Page) {
  const asked = { http: new Set<string | null>(), socket: new Set<string | undefined>() };
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.startsWith('/api/')) asked.http.add(searchParams.get('lang'));
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const auth = /^40(\{.*)/.exec(String(payload))?.[1];
      if (auth) asked.socket.add((JSON.parse(auth) as { lang?: string }).lang);
    }),
  );
  return asked;
}

it('an invitation’s language follows the player to their seat, until an address names another', async () => {
  const { brink, browser } = venue;
  const table = await brink.createTable();
  const invitation = `${brink.url}/join/${table.id}?lang=en-XA#key=${table.inviteKey}`;
  const phone = await browser.open(invitation, DEVICES.phone);
  await phone.getByLabel(PSEUDO.respell('Your name')).fill('Maya');
  const asked = watchLanguages(phone);
  await button(phone, PSEUDO.respell('Take a seat')).tap();
  await connectionIs(phone, PSEUDO.respell('Live'));
  const seat = phone.url();
  expect(seat).not.toContain('lang');
  expect(await languageOf(phone)).toBe('en-XA');
  expect(asked).toEqual({ http: new Set(['en-XA']), socket: new Set(['en-XA']) });

  await phone.goto(`${seat}?lang=unknown`);
  await connectionIs(phone, PSEUDO.respell('Live'));

  await phone.goto(`${seat}?lang=en`);
  await connectionIs(phone, 'Live');
  const askedInEnglish = watchLanguages(phone);
  await phone.goto(seat);
  await connectionIs(phone, 'Live');
  await phone.locator('brink-story ol').waitFor();
  expect(await languageOf(phone)).toBe('en');
  expect(askedInEnglish).toEqual({ http: new Set([null]), socket: new Set([undefined]) });
});
