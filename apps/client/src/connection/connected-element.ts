import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { TableConnection } from './table-connection.ts';

/** An element that is given `.connection`, and renders again whenever anything in it changes. */
export class ConnectedElement extends LitElement {
  @property({ attribute: false }) connection!: TableConnection;
  private unwatch?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatch?.();
    this.unwatch = undefined;
  }

  protected override update(changed: PropertyValues): void {
    if (this.isConnected) this.unwatch ??= this.connection.watch(this);
    super.update(changed);
  }
}
