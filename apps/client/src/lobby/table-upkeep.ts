import '../components/copy-link.ts';
import type { Links, TableSummary } from '@brink/events';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { typedIn } from '../components/input-events.ts';
import { type Call, call, messageOf } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { keepKey, linkTo } from '../shell/keys.ts';

export type HostLinks = Links & { keeperKey?: string | null };

/** What the host can do to one table. Fires `done` once the list of tables is out of date. */
@customElement('brink-table-upkeep')
export class TableUpkeep extends LitElement {
  @property() hostKey = '';
  @property({ attribute: false }) table!: TableSummary;
  @state() private links: HostLinks | null = null;
  @state() private deleting = false;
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
  }

  private async archive(): Promise<void> {
    await this.call('/archive', { body: { archived: !this.table.archived } });
    this.dispatchEvent(new Event('done'));
  }

  private async delete(): Promise<void> {
    await this.call('', { method: 'DELETE', body: { confirm: this.typedName.trim() } });
    keepKey('keeper', this.table.id, null);
    this.dispatchEvent(new Event('done'));
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${this.deleting ? this.renderDeletion() : this.renderChoices()}
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
    </div>`;
  }

  private renderChoices(): TemplateResult {
    const { archived, damaged } = this.table;
    return html`${damaged ? html`<p class="fault">This table’s log cannot be read. Brink’s own output says where it is damaged.</p>` : this.renderLink()}
      <h3 class="eyebrow ruled">Put it away</h3>
      <p class="hint">An archived table can be read and replayed, but not played. Deleting is for good.</p>
      <div class="row">
        <button ?disabled=${damaged} @click=${() => this.attempt(() => this.archive())}>
          ${icon('archive')} ${archived ? 'Bring back' : 'Archive'}
        </button>
        <button class="danger" @click=${this.askToDelete}>${icon('trash')} Delete…</button>
      </div>`;
  }

  private async askToDelete(): Promise<void> {
    this.deleting = true;
    await this.updateComplete;
    this.renderRoot.querySelector('input')?.focus();
  }

  private renderLink(): TemplateResult {
    const { keeperKey, origin } = this.links ?? {};
    return html`<h3 class="eyebrow ruled">The Keeper’s link</h3>
      ${
        keeperKey
          ? html`<brink-copy-link
                label="The Keeper’s link"
                .link=${linkTo('keeper', this.table.id, keeperKey, origin ?? location.origin)}
              ></brink-copy-link>
              <p class="hint">
                Whoever has it runs the table and sees every secret. A new link stops this one at once.
              </p>`
          : html`<p class="hint">
              ${this.links ? 'The old link cannot be shown. A new one replaces it.' : 'Fetching the link…'}
            </p>`
      }
      <div class="row">
        <button @click=${() => this.attempt(() => this.reissue())}>${icon('key')} Make a new link</button>
      </div>`;
  }

  private renderDeletion(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.attempt(() => this.delete());
    };
    return html`<form class="stack" @submit=${submit}>
      <p>
        This deletes every character, roll and seat of <b>${this.table.name}</b>. It cannot be undone. To keep
        a copy, export it from the Keeper’s console first.
      </p>
      <label class="field"
        ><span>Type the table’s name to confirm</span
        ><input autocomplete="off" @input=${(event: Event) => (this.typedName = typedIn(event))}
      /></label>
      <div class="row">
        <button class="danger" ?disabled=${this.typedName.trim() !== this.table.name}>Delete for good</button>
        <button type="button" class="quiet" @click=${() => (this.deleting = false)}>Keep it</button>
      </div>
    </form>`;
  }
}
