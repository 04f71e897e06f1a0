import '../components/copy-link.ts';
import type { Links, TableSummary } from '@brink/events';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { typedIn } from '../components/input-events.ts';
import { type Call, call, messageOf } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keepKey, linkTo } from '../shell/keys.ts';
import { t } from './text.ts';

export type HostLinks = Links & { keeperKey?: string | null };

/** A page shows a run of spaces as one, so that is how a name gets typed. */
const asShown = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

/** What the host can do to one table. Fires `done` once the list of tables is out of date. */
@customElement('brink-table-upkeep')
export class TableUpkeep extends LitElement {
  @property() hostKey = '';
  @property({ attribute: false }) table!: TableSummary;
  @state() private links: HostLinks | null = null;
  @state() private asking: 'delete' | 'reissue' | null = null;
  @state() private typedName = '';
  @state() private busy = false;
  @state() private fault = '';

  static override styles = sharedStyles;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.table.damaged) void this.attempt(() => this.readLinks());
  }

  private call<Answer>(path: string, options?: Call): Promise<Answer> {
    return call(`/tables/${this.table.id}${path}`, { key: this.hostKey, ...options });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.fault = await work().then(() => '', messageOf);
    this.busy = false;
  }

  private async readLinks(): Promise<void> {
    this.links = await this.call<HostLinks>('/links');
  }

  private async reissue(): Promise<void> {
    const { key } = await this.call<{ key: string }>('/keys', { body: { role: 'keeper' } });
    keepKey('keeper', this.table.id, key);
    await this.readLinks();
    await this.ask(null);
  }

  private async archive(): Promise<void> {
    await this.call('/archive', { body: { archived: !this.table.archived } });
    this.dispatchEvent(new Event('done'));
  }

  private async delete(): Promise<void> {
    await this.call('', { method: 'DELETE', body: { confirm: this.table.name } });
    keepKey('keeper', this.table.id, null);
    this.dispatchEvent(new Event('done'));
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${this.asking === 'delete' ? this.renderDeletion() : this.asking ? this.renderReissue() : this.renderChoices()}
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderChoices(): TemplateResult {
    const { archived, damaged } = this.table;
    return html`${damaged ? html`<p class="fault">${t('lobby.upkeep.damaged')}</p>` : this.renderLink()}
      <h3 class="eyebrow ruled">${t('lobby.upkeep.heading')}</h3>
      <p class="hint">${t('lobby.upkeep.hint')}</p>
      <div class="row">
        <button ?disabled=${damaged} @click=${() => this.attempt(() => this.archive())}>
          ${icon('archive')} ${archived ? t('lobby.upkeep.restore') : t('lobby.upkeep.archive')}
        </button>
        <button class="danger" @click=${() => this.ask('delete')}>
          ${icon('trash')} ${t('lobby.upkeep.delete')}
        </button>
      </div>`;
  }

  private async ask(question: TableUpkeep['asking']): Promise<void> {
    this.asking = question;
    this.typedName = '';
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('input, button')?.focus();
  }

  private renderLink(): TemplateResult {
    const { keeperKey, origin } = this.links ?? {};
    return html`<h3 class="eyebrow ruled">${t('lobby.link.heading')}</h3>
      ${
        keeperKey
          ? html`<brink-copy-link
                label=${t('lobby.link.heading')}
                .link=${linkTo('keeper', this.table.id, keeperKey, origin ?? location.origin)}
              ></brink-copy-link>
              <p class="hint">${t('lobby.link.hint')}</p>`
          : html`<p class="hint">${this.links ? t('lobby.link.lost') : t('lobby.link.loading')}</p>`
      }
      <div class="row">
        <button @click=${() => this.ask('reissue')}>${icon('key')} ${t('lobby.link.reissue')}</button>
      </div>`;
  }

  private renderReissue(): TemplateResult {
    return html`<p>${t('lobby.reissue.warning')}</p>
      <div class="row">
        <button @click=${() => this.ask(null)}>${t('lobby.reissue.cancel')}</button>
        <button class="danger" @click=${() => this.attempt(() => this.reissue())}>
          ${t('lobby.reissue.submit')}
        </button>
      </div>`;
  }

  private renderDeletion(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.attempt(() => this.delete());
    };
    return html`<form class="stack" @submit=${submit}>
      <p>
        ${t.rich('lobby.delete.warning', { name: this.table.name, b: (name: unknown) => html`<b>${name}</b>` })}
      </p>
      <label class="field"
        ><span>${t('lobby.delete.name')}</span
        ><input autocomplete="off" @input=${(event: Event) => (this.typedName = typedIn(event))}
      /></label>
      <div class="row">
        <button class="danger" ?disabled=${asShown(this.typedName) !== asShown(this.table.name)}>
          ${t('lobby.delete.submit')}
        </button>
        <button type="button" class="quiet" @click=${() => this.ask(null)}>
          ${t('lobby.delete.cancel')}
        </button>
      </div>
    </form>`;
  }
}
