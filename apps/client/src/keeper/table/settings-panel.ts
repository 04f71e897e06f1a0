import '../../components/form.ts';
import type { Field, Settings, SystemInfo, Values } from '@brink/events';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Form, FormEvent } from '../../components/form.ts';
import { toast } from '../../components/toast.ts';
import { changedFields } from '../changes.ts';
import { consoleStyles } from '../console.styles.ts';
import { segments, tick } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { TABLE_FIELDS } from './table-fields.ts';

const TABS = (['table', 'rules', 'disorders'] as const).map((id) => ({
  id,
  label: t(`keeper.settings.tab.${id}`),
}));

/** The table's name and settings, its house rules, and what is struck from its disorder tables. */
@customElement('brink-settings-panel')
export class SettingsPanel extends DeskElement {
  @state() private tab: (typeof TABS)[number]['id'] = 'table';

  static override styles = [
    consoleStyles,
    css`
      .entries {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
        column-gap: var(--space-3);
      }
    `,
  ];

  private async save({ fields, values, edits }: Form): Promise<void> {
    // A house rule that is blanked goes back to its default.
    const filled = fields
      .filter(({ key }) => key in edits)
      .map(({ key, initial }) => [key, edits[key] ?? initial]);
    const changed = changedFields(values, Object.fromEntries(filled) as Values);
    const { name, ...settings } = changed;
    const change =
      this.tab === 'table'
        ? { name: name as string | undefined, settings: settings as Partial<Settings> }
        : { houseRules: changed };
    if (Object.keys(changed).length && !(await this.submit({ type: 'table.configure', ...change }))) return;
    this.finish();
    toast(t('keeper.common.saved'));
  }

  /** Ticks made faster than they are acked build on one another. */
  private get struck(): string[] {
    const waiting = this.connection.pending.flatMap((command) =>
      command.type === 'table.configure' && command.settings?.struck ? [command.settings.struck] : [],
    );
    return waiting.at(-1) ?? this.view.settings.struck;
  }

  private strike(id: string, out: boolean): void {
    const others = this.struck.filter((other) => other !== id);
    void this.connection.attempt({
      type: 'table.configure',
      settings: { struck: out ? [...others, id] : others },
    });
  }

  override render(): TemplateResult {
    const { houseRules, disorderTables } = this.info;
    const offered = { table: true, rules: houseRules.length, disorders: disorderTables.length };
    const choose = (tab: typeof this.tab): void => {
      this.tab = tab;
      this.fault = '';
    };
    return html`<div class="stack sections">
      ${segments(
        t('keeper.settings.tabs'),
        TABS.filter(({ id }) => offered[id]),
        this.tab,
        choose,
        'tabs',
      )}
      ${keyed(this.tab, this.renderTab())}
    </div>`;
  }

  private renderTab(): TemplateResult {
    const { name, settings, houseRules } = this.view;
    if (this.tab === 'table') return this.renderForm(TABLE_FIELDS, { name, ...settings });
    if (this.tab === 'rules')
      return this.renderForm(this.info.houseRules, houseRules, t('keeper.settings.rules-hint'));
    return html`<p class="hint">${t('keeper.settings.disorders-hint')}</p>
      ${this.info.disorderTables.map((table) => this.renderDisorders(table))}`;
  }

  private renderForm(fields: Field[], values: Values, hint?: string): TemplateResult {
    return html`<brink-form
      .fields=${fields}
      .values=${values}
      .busy=${this.busy}
      .fault=${this.fault}
      submit-label=${t('keeper.common.save')}
      @submit=${({ target }: FormEvent) => this.save(target as Form)}
      >${hint ? html`<p class="hint">${hint}</p>` : nothing}</brink-form
    >`;
  }

  private renderDisorders({ name, entries }: SystemInfo['disorderTables'][number]): TemplateResult {
    return html`<fieldset>
      <legend class="eyebrow">${name}</legend>
      <div class="entries">
        ${entries.map(({ id, label }) => tick(label, !this.struck.includes(id), (kept) => this.strike(id, !kept)))}
      </div>
    </fieldset>`;
  }
}
