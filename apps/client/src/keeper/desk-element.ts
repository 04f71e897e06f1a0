import type { Draft, SystemInfo, View } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ConnectedElement } from '../connection/connected-element.ts';
import type { Desk, Panel } from './desk.ts';
import { t } from './text.ts';

/** A part of the console. The page draws none until the view and the system's description are in. */
export class DeskElement extends ConnectedElement {
  declare connection: Desk;
  /** Of this element's last `submit`. */
  @state() protected busy = false;
  @state() protected fault = '';

  protected get view(): View {
    return this.connection.view!;
  }

  protected get info(): SystemInfo {
    return this.connection.info!;
  }

  protected override firstUpdated(): void {
    // On a phone, the keyboard would cover the panel before it had been read.
    if (this.autofocus && matchMedia('(pointer: fine)').matches)
      setTimeout(() => this.renderRoot.querySelector<HTMLElement>('input, textarea, brink-form')?.focus());
  }

  protected open(panel: Panel): void {
    this.connection.open(panel);
  }

  /** Asks the panel that shows this element to close. */
  protected finish(): void {
    this.dispatchEvent(new Event('finish', { bubbles: true }));
  }

  /** Sends a form's command, keeping a refusal in `fault` to be shown beside the fields. Resolves with its `seq`. */
  protected async submit(draft: Draft): Promise<number | null> {
    this.busy = true;
    const ack = await this.connection.send(draft);
    this.busy = false;
    if (ack.ok) this.fault = '';
    else this.fault = ack.error.code === 'moved_on' ? t('keeper.common.moved-on') : ack.error.message;
    return ack.ok ? ack.seq : null;
  }

  /** Why the last `submit` was refused, or why it is still on its way. */
  protected renderFault(): TemplateResult | typeof nothing {
    const fault = this.busy && this.connection.status !== 'live' ? t('keeper.page.offline') : this.fault;
    return fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing;
  }
}
