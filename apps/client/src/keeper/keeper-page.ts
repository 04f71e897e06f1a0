import '../components/connection-badge.ts';
import '../components/notice.ts';
import './horror/composer.ts';
import './log/log.ts';
import './party/choices.ts';
import './party/party.ts';
import './top-bar.ts';
import type { SystemInfo, Values, View } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf } from '../connection/http.ts';
import type { Status } from '../connection/table-connection.ts';
import { icon } from '../design/icons.ts';
import { Page } from '../shell/page.ts';
import { consoleStyles } from './console.styles.ts';
import { segments } from './controls.ts';
import { Desk } from './desk.ts';
import { firstSteps } from './first-steps.ts';
import { FocusNet } from './focus-net.ts';
import type { HorrorComposer } from './horror/composer.ts';
import { keeperPageStyles } from './keeper-page.styles.ts';
import { renderPanel } from './panels.ts';
import { choicesIn } from './party/choices.ts';
import { runShortcut } from './shortcuts.ts';
import { replayLink } from './table/links.ts';
import { t } from './text.ts';
import { REDO_DOES } from './wording.ts';

const TROUBLES: Partial<Record<Status, string>> = {
  offline: t('keeper.page.offline'),
  waiting: t('keeper.page.waiting'),
};

@customElement('brink-keeper-page')
export default class KeeperPage extends Page {
  static override styles = [consoleStyles, keeperPageStyles];

  /** A narrow screen has room for one of these. */
  @state() private showing: 'party' | 'log' | 'choices' = 'party';
  @state() private fault = '';
  @query('brink-horror-composer') private composer!: HorrorComposer | null;
  private readonly desk = new Desk(this);
  /** The house rules that the system was last described under: they can replace a disorder table. */
  private describedUnder?: Values;

  constructor() {
    super();
    this.addController(
      new FocusNet(this, () => this.renderRoot.querySelectorAll<HTMLElement>('.table, .log')),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.pressed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.pressed);
  }

  private readonly pressed = (event: KeyboardEvent): void => {
    if (!this.desk.info) return;
    runShortcut(event, {
      desk: this.desk,
      typeHorror: () => this.composer?.focus(),
      browseHorrors: () => this.composer?.browse(),
    });
  };

  protected override willUpdate(): void {
    const { view } = this.desk;
    if (!view) return;
    if (this.showing === 'choices' && !choicesIn(view.characters).length) this.showing = 'party';
    document.title = t('keeper.page.title', { table: view.name });
    if (view.role === 'keeper' && view.houseRules !== this.describedUnder) void this.describe(view);
  }

  private async describe({ houseRules }: View): Promise<void> {
    this.describedUnder = houseRules;
    this.fault = '';
    try {
      this.desk.info = await this.desk.call<SystemInfo>('/system');
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const { desk } = this;
    const { view, info, status } = desk;
    if (desk.refusal || view?.role !== 'keeper' || !info) return html`<main>${this.renderNotice()}</main>`;
    const choices = choicesIn(view.characters).length;
    const trouble = view.archived ? t('keeper.page.archived') : TROUBLES[status];
    return html`<div class="desk showing-${this.showing}">
        <header>
          <brink-top-bar .connection=${desk}></brink-top-bar>
        </header>
        ${trouble ? html`<section class="trouble" aria-label=${t('keeper.page.trouble')}>${trouble}</section>` : nothing}
        <main>
          <div class="stack table">
            ${
              view.characters.length
                ? html`<brink-horror-composer .connection=${desk}></brink-horror-composer>
                    <brink-keeper-party .connection=${desk}></brink-keeper-party>`
                : firstSteps(desk)
            }
          </div>
          ${choices ? html`<brink-choices .connection=${desk}></brink-choices>` : nothing}
          ${this.renderLog(view)}
        </main>
        ${this.renderTabs(choices)}
      </div>
      ${repeat(
        desk.panels,
        (panel) => panel,
        (panel) => renderPanel(desk, view, panel),
      )}`;
  }

  private renderTabs(choices: number): TemplateResult {
    const tabs: { id: KeeperPage['showing']; label: string }[] = [
      { id: 'party', label: t('keeper.page.party') },
      { id: 'log', label: t('keeper.page.log') },
    ];
    if (choices) tabs.push({ id: 'choices', label: t('keeper.page.choose', { count: choices }) });
    return html`<nav aria-label=${t('keeper.page.tabs')}>
      ${segments(t('keeper.common.what-to-show'), tabs, this.showing, (id) => (this.showing = id), 'wide')}
      <button class="quiet" aria-label=${t('keeper.common.undo')} @click=${() => this.desk.undo()}>
        ${icon('undo')}
      </button>
      <brink-connection-badge .connection=${this.desk}></brink-connection-badge>
    </nav>`;
  }

  private renderLog({ redoLifts }: View): TemplateResult {
    const { desk } = this;
    const redo = REDO_DOES[redoLifts ?? 'undo'];
    return html`<section class="log" aria-labelledby="log">
      <div class="row">
        <h2 class="eyebrow grow" id="log">${t('keeper.log.heading')}</h2>
        <button class="quiet small undo" @click=${() => desk.undo()}>
          ${icon('undo')} ${t('keeper.common.undo')}
        </button>
        <button
          class="quiet small"
          ?hidden=${!redoLifts}
          title=${t(`keeper.amend.about.${redo}`)}
          @click=${() => desk.redo()}
        >
          ${icon('redo')} ${t(`keeper.amend.do.${redo}`)}
        </button>
        <a
          class="button quiet small"
          target="_blank"
          title=${t('keeper.menu.replay')}
          href=${replayLink(desk)}
          >${icon('play')}
          <span class=${redo === 'redo' ? '' : 'unseen'}>${t('keeper.common.replay')}</span></a
        >
      </div>
      <brink-keeper-log .connection=${desk}></brink-keeper-log>
    </section>`;
  }

  private renderNotice(): TemplateResult {
    const { view, refusal, status } = this.desk;
    const barred = refusal?.message ?? (view && view.role !== 'keeper' && t('keeper.page.wrong-link'));
    if (barred)
      return html`<brink-notice page kind="error" heading=${t('keeper.page.closed')}>
        ${t('keeper.page.ask-the-host', { reason: barred })}
      </brink-notice>`;
    if (view && this.fault)
      return html`<brink-notice page kind="error" heading=${t('keeper.page.no-rules')}>
        ${this.fault}
        <button slot="action" @click=${() => this.describe(view)}>${t('keeper.common.try-again')}</button>
      </brink-notice>`;
    return html`<brink-notice page kind="loading" heading=${t('keeper.page.opening')}>
      ${status === 'offline' ? t('keeper.page.no-answer') : nothing}
    </brink-notice>`;
  }
}
