import '../../components/form.ts';
import '../../party-import/party-import.ts';
import type { Field, Values } from '@brink/events';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { FormEvent } from '../../components/form.ts';
import { randomId } from '../../connection/random-id.ts';
import type { PartyChosen } from '../../party-import/party-import.ts';
import { consoleStyles } from '../console.styles.ts';
import { segments } from '../controls.ts';
import { DeskElement } from '../desk-element.ts';
import { t } from '../text.ts';
import { NAME_FIELD } from './character-fields.ts';
import { numberedNames } from './roster.ts';

const WAYS = [
  { id: 'one' as const, label: t('keeper.add.one') },
  { id: 'extras' as const, label: t('keeper.party.extras') },
  { id: 'import' as const, label: t('keeper.add.import') },
];
const EXTRAS_FIELDS: Field[] = [
  { ...NAME_FIELD, label: t('keeper.add.extras-name'), initial: t('keeper.add.extras-name-initial') },
  {
    key: 'amount',
    kind: 'integer',
    label: t('keeper.add.extras-amount'),
    required: true,
    initial: 4,
    min: 1,
    max: 40,
  },
];

/** Brings characters to the table: one by hand, a band of Extras, or a party from files. */
@customElement('brink-add-panel')
export class AddPanel extends DeskElement {
  static override styles = consoleStyles;

  @state() private way: (typeof WAYS)[number]['id'] = 'one';

  private async addOne({ name, seat, ...sheet }: Values): Promise<void> {
    const added = {
      character: randomId(),
      name: name as string,
      seat: seat as string | null | undefined,
      sheet,
    };
    if (await this.submit({ type: 'character.add', ...added })) this.finish();
  }

  private addExtras({ name, amount, ...sheet }: Values): Promise<void> {
    const taken = this.view.characters.map(({ name }) => name);
    const names = numberedNames((name as string).trim(), amount as number, taken);
    return this.addParty(names.map((name) => ({ name, sheet: { ...this.info.extra, ...sheet } })));
  }

  private async addParty(party: { name: string; sheet: Values }[]): Promise<void> {
    const characters = party.map(({ name, sheet }) => ({ character: randomId(), name, sheet }));
    if (await this.submit({ type: 'party.add', characters })) this.finish();
  }

  override render(): TemplateResult {
    const ways = WAYS.filter(({ id }) => id !== 'extras' || this.info.extra);
    const choose = (way: typeof this.way): void => {
      this.way = way;
      this.fault = '';
    };
    return html`<div class="stack sections">
      ${segments(t('keeper.add.way'), ways, this.way, choose, 'tabs')} ${keyed(this.way, this.renderWay())}
    </div>`;
  }

  private renderWay(): TemplateResult {
    const { sheet, extra = {} } = this.info;
    if (this.way === 'import')
      return html`<div class="stack">
        <brink-party-import
          .table=${this.connection.table}
          .tableKey=${this.connection.key}
          .system=${this.info}
          @party-chosen=${({ detail }: PartyChosen) => this.busy || this.addParty(detail.characters)}
        ></brink-party-import>
        ${this.fault ? html`<p class="fault" role="alert">${this.fault}</p>` : nothing}
      </div>`;
    if (this.way === 'extras') {
      // A switch that the Extras' sheet sets is what makes them Extras.
      const fields = sheet.filter(
        ({ key, kind, required }) => kind !== 'switch' && (required || key in extra),
      );
      return this.renderForm([...EXTRAS_FIELDS, ...fields], extra, t('keeper.add.submit-extras'), (values) =>
        this.addExtras(values),
      );
    }
    const options = this.view.seats.map(({ id, name }) => ({ id, label: name }));
    const seat: Field = {
      key: 'seat',
      kind: 'choice',
      label: t('keeper.character.played-by'),
      required: false,
      none: t('keeper.character.played-by-keeper'),
      options,
    };
    const fields = [NAME_FIELD, ...(options.length ? [seat] : []), ...sheet];
    return this.renderForm(fields, {}, t('keeper.add.submit-one'), (values) => this.addOne(values));
  }

  private renderForm(
    fields: Field[],
    values: Values,
    label: string,
    add: (values: Values) => unknown,
  ): TemplateResult {
    return html`<brink-form
      .fields=${fields}
      .values=${values}
      .busy=${this.busy}
      .fault=${this.fault}
      submit-label=${label}
      @submit=${({ detail }: FormEvent) => add(detail)}
    ></brink-form>`;
  }
}
