import './components/notice.ts';
import { html, render } from 'lit';
import { ignoreDoubleTaps } from './shell/double-taps.ts';
import { keepKey, keyFor, keyIsRefused, type PageName } from './shell/keys.ts';
import { defineText, language } from './shell/language.ts';
import type { Page } from './shell/page.ts';
import en from './shell/words/en.ts';

const t = defineText(en);

interface Route {
  load: () => Promise<{ default: new () => Page }>;
  /** The page copes without a key. */
  keyless?: boolean;
  /** The address is meant to be passed on, so its key stays in it. */
  shared?: boolean;
}

const ROUTES: Partial<Record<PageName, Route>> = {
  lobby: { load: () => import('./lobby/lobby-page.ts'), keyless: true },
  join: { load: () => import('./join/join-page.ts'), shared: true },
  play: { load: () => import('./player/player-page.ts') },
  keeper: { load: () => import('./keeper/keeper-page.ts') },
  screen: { load: () => import('./screen/screen-page.ts'), shared: true },
  replay: { load: () => import('./replay/replay-page.ts') },
};

async function takeKey(name: PageName, table: string, route: Route): Promise<string | null> {
  const given = new URLSearchParams(location.hash.slice(1)).get('key');
  const held = keyFor(name, table);
  if (!given) return held;
  // An outdated link must not cost this device the key that it holds.
  if (held && held !== given && (await keyIsRefused(name, table, given))) return given;
  if (keepKey(name, table, given) && !route.shared)
    history.replaceState(null, '', location.pathname + location.search);
  return given;
}

function explain(fault: 'no-page' | 'no-key' | 'not-loaded'): void {
  render(
    html`<main>
      <brink-notice page kind="error" .heading=${t(`shell.${fault}.heading`)}
        >${t(`shell.${fault}.advice`)}</brink-notice
      >
    </main>`,
    document.body,
  );
}

async function open(): Promise<void> {
  const [, first, table = ''] = location.pathname.split('/');
  const name = (first || 'lobby') as PageName;
  const route = Object.hasOwn(ROUTES, name) ? ROUTES[name] : undefined;
  if (!route) return explain('no-page');
  const key = await takeKey(name, table, route);
  if (!key && !route.keyless) return explain('no-key');
  const loaded = await route.load().catch(() => null);
  if (!loaded) return explain('not-loaded');
  document.body.append(Object.assign(new loaded.default(), { table, key: key ?? '' }));
}

document.documentElement.lang = language.code;
document.title = t('shell.title');
// Pasting a link with another key changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => {
  if (location.hash.includes('key=')) location.reload();
});
ignoreDoubleTaps();
void open();
