import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { toast } from '../components/toast.ts';
import { ConnectedElement } from '../connection/connected-element.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import '../keeper/amend-dialog.ts';
import './fork-dialog.ts';
import { t } from './text.ts';

type Errand = 'fork' | 'rewind' | 'lift-rewind';

/** The part of a button’s label that a narrow screen leaves out. */
const rest = (words: unknown): TemplateResult => html`<span class="rest">${words}</span>`;

/** What only the Keeper can do with a moment: recap it on the table screen, fork from it, or rewind to it and back. */
@customElement('brink-replay-tools')
export class KeeperTools extends ConnectedElement {
  static override styles = [
    sharedStyles,
    css`
      @media (max-width: 72rem) {
        button {
          padding-inline: var(--space-2);
        }
        .icon,
        .rest {
          display: none;
        }
      }
    `,
  ];

  @property({ type: Number }) at = 0;
  /** While it is on, the table screen follows the replay. */
  @state() private recapping = false;
  /** A dialog holds on to the moment that it was opened at. */
  @state() private asking: { to: Errand; at: number } | null = null;
  private wasLive = true;
  private readonly endRecap = (): void => {
    if (this.recapping) this.connection.showRecap(null);
    this.recapping = false;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.endRecap);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.endRecap);
  }

  protected override updated(changed: PropertyValues): void {
    // The server ends a recap when its Keeper drops, so coming back starts it again.
    const live = this.connection.status === 'live';
    if (this.recapping && live && (changed.has('at') || changed.has('recapping') || !this.wasLive))
      this.connection.showRecap(this.at);
    this.wasLive = live;
  }

  override render(): TemplateResult {
    const { view } = this.connection;
    return html`<div class="row">
        <button aria-pressed=${this.recapping} @click=${this.toggleRecap}>
          ${icon('screen')} <span>${t.rich('replay.tools.recap', { rest })}</span>
        </button>
        <button @click=${() => this.ask('fork')}>
          ${icon('copy')} <span>${t.rich('replay.tools.fork', { rest })}</span>
        </button>
        <button ?disabled=${this.at === view?.seq} @click=${() => this.ask('rewind')}>
          ${icon('undo')} <span>${t.rich('replay.tools.rewind', { rest })}</span>
        </button>
        <button ?hidden=${view?.redoLifts !== 'rewind'} @click=${() => this.ask('lift-rewind')}>
          ${icon('redo')} ${t('replay.tools.lift-rewind')}
        </button>
      </div>
      ${this.dialog()}`;
  }

  private toggleRecap(): void {
    if (this.recapping) return this.endRecap();
    this.recapping = true;
    const open = this.connection.presence.screen;
    toast(open ? t('replay.recap.begun') : t('replay.recap.no-screen'));
  }

  private ask(to: Errand): void {
    this.asking = { to, at: to === 'lift-rewind' ? this.connection.view!.redo! : this.at };
    this.dispatchEvent(new Event('asking'));
  }

  private dialog(): TemplateResult | typeof nothing {
    if (!this.asking) return nothing;
    const { to, at } = this.asking;
    const close = (): null => (this.asking = null);
    return to === 'fork'
      ? html`<brink-fork-dialog .connection=${this.connection} .at=${at} @close=${close}></brink-fork-dialog>`
      : html`<brink-amend-dialog
          .connection=${this.connection}
          .command=${to === 'rewind' ? { type: 'history.rewind', to: at } : { type: 'history.redo', seq: at }}
          @amended=${this.endRecap}
          @close=${close}
        ></brink-amend-dialog>`;
  }
}
