import type { TableKeys } from '@brink/events';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../components/dialog.ts';
import { messageOf } from '../connection/http.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { sharedStyles } from '../design/styles.ts';
import { keepKey, linkTo } from '../shell/keys.ts';
import { t } from './text.ts';

const NAME_LENGTH = 200;

/** Starts a new table from the moment `at`. It fires `close`. */
@customElement('brink-fork-dialog')
export class ForkDialog extends LitElement {
  static override styles = sharedStyles;

  @property({ attribute: false }) connection!: TableConnection;
  @property({ type: Number }) at = 0;
  @state() private forked: TableKeys | null = null;
  @state() private busy = false;
  @state() private fault = '';

  override render(): TemplateResult {
    return html`<brink-dialog
      heading=${t('replay.fork.heading')}
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      ${this.forked ? this.done(this.forked) : this.form()}
    </brink-dialog>`;
  }

  private form(): TemplateResult {
    const name = t('replay.fork.suggested-name', { table: this.connection.view?.name ?? '' }).slice(
      0,
      NAME_LENGTH,
    );
    return html`<form class="stack" @submit=${this.fork}>
      <p class="dim">${t('replay.fork.hint', { entry: this.at })}</p>
      <label class="field"
        ><span>${t('replay.fork.name')}</span
        ><input name="name" required autofocus maxlength=${NAME_LENGTH} value=${name}
      /></label>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      <button class="primary" ?disabled=${this.busy}>
        ${this.busy ? t('replay.fork.busy') : t('replay.fork.submit')}
      </button>
    </form>`;
  }

  private done({ id, keeperKey }: TableKeys): TemplateResult {
    return html`<div class="stack">
      <p role="status">${t('replay.fork.ready')}</p>
      <a class="button primary" href=${linkTo('keeper', id, keeperKey)}>${t('replay.fork.open')}</a>
    </div>`;
  }

  private async fork(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = new FormData(event.target as HTMLFormElement).get('name');
    this.busy = true;
    try {
      this.forked = await this.connection.call<TableKeys>('/fork', { body: { at: this.at, name } });
      keepKey('keeper', this.forked.id, this.forked.keeperKey);
      await this.updateComplete;
      this.renderRoot.querySelector('a')?.focus();
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.busy = false;
  }
}
