import '../../components/form.ts';
import type { Values } from '@brink/events';
import { describeHorror } from '@brink/rules/client';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { FormEvent } from '../../components/form.ts';
import { typedIn } from '../../components/input-events.ts';
import { toast } from '../../components/toast.ts';
import { icon } from '../../design/icons.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { matching, nameOf } from './ready-horrors.ts';

/** The Keeper's prepared horrors and the system's starters, to search, pick, add to and forget. */
@customElement('brink-horror-library')
export class HorrorLibrary extends DeskElement {
  @property({ attribute: false }) pick!: (horror: Values) => void;
  @state() private search = '';
  @state() private preparing = false;

  static override styles = [
    consoleStyles,
    css`
      li {
        display: flex;
        align-items: center;
        border-top: 1px solid var(--line);
      }
      .horror {
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0 var(--space-3);
        color: var(--paper);
        text-align: start;
      }
      .horror small {
        color: var(--brass);
        font-size: var(--text-s);
      }
    `,
  ];

  private async prepare(horror: Values): Promise<void> {
    if (await this.submit({ type: 'horror.prepare', horror })) this.preparing = false;
  }

  private async forget(horror: Values): Promise<void> {
    if (!(await this.connection.attempt({ type: 'horror.forget', name: nameOf(horror) }))) return;
    toast(t('keeper.library.forgotten', { name: nameOf(horror) }), {
      action: { label: t('keeper.library.keep'), run: () => void this.prepare(horror) },
    });
  }

  private choose(horror: Values): void {
    this.finish();
    // The dialog hands the focus back as it goes, and the composer wants it after that.
    setTimeout(() => this.pick(horror));
  }

  override render(): TemplateResult {
    if (this.preparing) return this.renderForm();
    const prepared = matching(this.view.prepared ?? [], this.search);
    const starters = matching(this.info.horrors, this.search);
    return html`<div class="stack sections">
      <div class="row">
        <input
          class="grow"
          type="search"
          aria-label=${t('keeper.library.search')}
          placeholder=${t('keeper.library.search-placeholder')}
          .value=${this.search}
          @input=${(event: Event) => (this.search = typedIn(event))}
        />
        <button @click=${() => (this.preparing = true)}>
          ${icon('plus')} ${t('keeper.library.prepare')}
        </button>
      </div>
      ${this.renderList(t('keeper.library.prepared'), prepared, true)}
      ${this.renderList(t('keeper.library.starters'), starters, false)}
      ${prepared.length || starters.length ? nothing : html`<p class="dim">${t('keeper.library.none-found')}</p>`}
    </div>`;
  }

  private renderList(heading: string, horrors: Values[], own: boolean): unknown {
    if (!horrors.length) return nothing;
    return html`<section class="stack" aria-label=${heading}>
      <h3 class="eyebrow">${heading}</h3>
      <ul>
        ${horrors.map(
          (horror) =>
            html`<li>
              <button class="quiet horror grow" @click=${() => this.choose(horror)}>
                ${nameOf(horror)} <small>${describeHorror(this.info, horror)}</small>
              </button>
              ${own ? html`<button class="quiet" aria-label=${t('keeper.library.forget', { name: nameOf(horror) })} @click=${() => this.forget(horror)}>${icon('trash')}</button>` : nothing}
            </li>`,
        )}
      </ul>
    </section>`;
  }

  private renderForm(): TemplateResult {
    return html`<div class="stack">
      <brink-form
        .fields=${this.info.horror}
        .values=${{ name: this.search || undefined }}
        .busy=${this.busy}
        .fault=${this.fault}
        submit-label=${t('keeper.library.save')}
        @submit=${({ detail }: FormEvent) => this.prepare(detail)}
      ></brink-form>
      <button class="quiet" @click=${() => (this.preparing = false)}>
        ${icon('back')} ${t('keeper.library.back')}
      </button>
    </div>`;
  }
}
