import type { TableKeys } from '@brink/events';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../components/dialog.ts';
import { messageOf } from '../connection/http.ts';
import type { TableConnection } from '../connection/table-connection.ts';
import { sharedStyles } from '../design/styles.ts';
import { keepKey, linkTo } from '../shell/keys.ts';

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
      heading="Fork a new table"
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      ${this.forked ? this.done(this.forked) : this.form()}
    </brink-dialog>`;
  }

  private form(): TemplateResult {
    const name = `${this.connection.view?.name} (fork)`.slice(0, NAME_LENGTH);
    return html`<form class="stack" @submit=${this.fork}>
      <p class="dim">
        The new table starts with everything up to entry ${this.at}, and has its own links. This one stays as
        it is.
      </p>
      <label class="field"
        ><span>Name</span><input name="name" required autofocus maxlength=${NAME_LENGTH} value=${name}
      /></label>
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      <button class="primary" ?disabled=${this.busy}>${this.busy ? 'Copying the log…' : 'Fork'}</button>
    </form>`;
  }

  private done({ id, keeperKey }: TableKeys): TemplateResult {
    return html`<div class="stack">
      <p role="status">The new table is ready. Its console has the links for the players.</p>
      <a class="button primary" href=${linkTo('keeper', id, keeperKey)}>Open its console</a>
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
