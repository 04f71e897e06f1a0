import '../components/masthead.ts';
import '../components/notice.ts';
import './held-seats.ts';
import './host-tables.ts';
import type { SystemInfo, TableSummary } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { call, isKeyRefused, messageOf } from '../connection/http.ts';
import { sharedStyles } from '../design/styles.ts';
import { Page } from '../shell/page.ts';
import { t } from './text.ts';

@customElement('brink-lobby-page')
export default class LobbyPage extends Page {
  @state() private hosted: { tables: TableSummary[]; systems: SystemInfo[] } | null = null;
  @state() private failure: unknown = null;

  static override styles = [
    sharedStyles,
    css`
      main {
        --gap: var(--space-5);
        max-width: 54rem;
        margin: auto;
        padding: min(6dvh, 4rem) var(--space-4) var(--space-6);
      }

      h1 {
        margin-right: -0.22em;
        font-size: 3.5rem;
        letter-spacing: 0.22em;
        line-height: 1;
        text-transform: uppercase;
      }
      .ways {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
        gap: var(--space-3);
      }
      .ways h2 {
        font-size: var(--text-l);
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.key) void this.load();
    // Going back can bring this page out of the browser's memory, as it was before a table was made.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  }

  private async load(): Promise<void> {
    this.failure = null;
    try {
      const [{ tables }, { systems }] = await Promise.all([
        call<{ tables: TableSummary[] }>('/tables', { key: this.key }),
        call<{ systems: SystemInfo[] }>('/systems'),
      ]);
      this.hosted = { tables, systems };
    } catch (error) {
      this.failure = error;
    }
  }

  override render(): TemplateResult {
    const isGuest = !this.key || isKeyRefused(this.failure);
    return html`<main class="stack">
      <brink-masthead
        ><h1>${t('lobby.brand')}</h1>
        <p class="dim"><i>${t('lobby.motto')}</i></p></brink-masthead
      >
      ${isGuest ? this.renderGuest() : this.renderHost()}
    </main>`;
  }

  private renderGuest(): TemplateResult {
    return html`${this.key ? html`<p class="fault panel" role="alert">${t('lobby.wrong-key')}</p>` : nothing}
      <brink-held-seats .pages=${['play', 'keeper']}></brink-held-seats>
      <div class="ways">
        <section class="panel stack">
          <h2>${t('lobby.play.heading')}</h2>
          <p class="dim">${t('lobby.play.how')}</p>
        </section>
        <section class="panel stack">
          <h2>${t('lobby.host.heading')}</h2>
          <p class="dim">${t('lobby.host.how')}</p>
        </section>
      </div>`;
  }

  private renderHost(): TemplateResult {
    if (this.failure)
      return html`<brink-notice kind="error" heading=${t('lobby.failed')}
        >${messageOf(this.failure)}<button slot="action" @click=${this.load}>
          ${t('lobby.retry')}
        </button></brink-notice
      >`;
    if (!this.hosted) return html`<brink-notice kind="loading">${t('lobby.loading')}</brink-notice>`;
    return html`<brink-host-tables
        .hostKey=${this.key}
        .tables=${this.hosted.tables}
        .systems=${this.hosted.systems}
        @changed=${this.load}
      ></brink-host-tables>
      <brink-held-seats .pages=${['play']}></brink-held-seats>`;
  }
}
