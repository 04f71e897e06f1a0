import '../components/form.ts';
import type { SystemInfo, TableKeys } from '@brink/events';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Form } from '../components/form.ts';
import { call, messageOf } from '../connection/http.ts';
import { sharedStyles } from '../design/styles.ts';
import { openConsole } from './open-console.ts';
import { t } from './text.ts';

@customElement('brink-new-table')
export class NewTable extends LitElement {
  @property() hostKey = '';
  @property({ attribute: false }) systems: SystemInfo[] = [];
  @state() private chosen?: SystemInfo;
  @state() private busy = false;
  @state() private fault = '';
  @query('#name') private nameInput!: HTMLInputElement;
  @query('brink-form') private houseRules!: Form | null;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    sharedStyles,
    css`
      .systems {
        --gap: var(--space-2);
      }
      .system {
        padding: var(--space-2) var(--space-3);
        border: 1px solid var(--line);
        border-radius: var(--radius);
      }
      .system:has(:checked) {
        border-color: var(--brass);
        background: var(--ink-high);
      }
      .system span span {
        display: block;
      }
      .display {
        font-size: var(--text-l);
      }
      legend {
        color: var(--paper-dim);
        font-size: var(--text-s);
      }
    `,
  ];

  private get system(): SystemInfo | undefined {
    return this.chosen ?? this.systems[0];
  }

  private async create(event: Event): Promise<void> {
    event.preventDefault();
    if (this.busy || this.houseRules?.reportValidity() === false) return;
    this.busy = true;
    try {
      const body = {
        name: this.nameInput.value,
        system: this.system?.id,
        houseRules: this.houseRules?.value,
      };
      openConsole(await call<TableKeys>('/tables', { key: this.hostKey, body }));
    } catch (error) {
      this.fault = messageOf(error);
      this.busy = false;
    }
  }

  override render(): TemplateResult {
    const { system } = this;
    return html`<form class="stack" @submit=${this.create}>
      <label class="field"
        ><span>${t('lobby.new.name')}</span><input id="name" required maxlength="200" autocomplete="off"
      /></label>
      <fieldset class="stack systems">
        <legend>${t('lobby.new.system')}</legend>
        ${this.systems.map(
          (offered) =>
            html`<label class="check system">
              <input
                type="radio"
                name="system"
                value=${offered.id}
                .checked=${offered === system}
                @change=${() => (this.chosen = offered)}
              />
              <span
                ><span class="display">${offered.name}</span
                ><span class="hint"
                  >${offered.namedForGame ? offered.summary : t('lobby.new.game-and-summary', { game: offered.game, summary: offered.summary })}</span
                ></span
              >
            </label>`,
        )}
      </fieldset>
      ${
        system?.houseRules.length
          ? html`<details>
              <summary>${t('lobby.new.house-rules')}</summary>
              ${keyed(system.id, html`<brink-form .fields=${system.houseRules}></brink-form>`)}
            </details>`
          : nothing
      }
      ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      <button class="primary" ?disabled=${this.busy}>${t('lobby.new.submit')}</button>
    </form>`;
  }
}
