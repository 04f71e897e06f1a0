import type { Field, Sheets, SystemInfo } from '@brink/events';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { typedIn } from '../components/input-events.ts';
import { call, messageOf } from '../connection/http.ts';
import { icon } from '../design/icons.ts';
import { sharedStyles } from '../design/styles.ts';
import { partyImportStyles } from './party-import.styles.ts';
import { t } from './text.ts';

type Found = Sheets['characters'][number];

export type PartyChosen = CustomEvent<Pick<Sheets, 'characters'>>;

declare global {
  interface HTMLElementEventMap {
    'party-chosen': PartyChosen;
  }
}

const TYPING_PAUSE_MS = 400;

/** What came of one file, or of the pasted rows. */
interface Reading extends Sheets {
  file?: string;
  fault?: string;
}

/** A file that is chosen again, once mended, takes its own place. Another file of the same name does not. */
const replaces = (next: Reading, earlier: Reading): boolean =>
  next.file === earlier.file &&
  (next.file === undefined ||
    !earlier.characters.length ||
    earlier.characters.some(({ name }) => next.characters.some((other) => other.name === name)));

function shown({ kind, options }: Field, value: unknown): string {
  if (typeof value === 'boolean') return value ? t('party-import.yes') : t('party-import.no');
  if (typeof value === 'number') return kind === 'die' ? `d${value}` : String(value);
  return options?.find(({ id }) => id === value)?.label ?? String(value);
}

/**
 * Reads characters from files or pasted rows and previews them. It stores nothing: it fires `party-chosen`, and
 * whoever shows it sends the command.
 */
@customElement('brink-party-import')
export class PartyImport extends LitElement {
  @property() table = '';
  @property({ attribute: false }) tableKey = '';
  @property({ attribute: false }) system!: SystemInfo;

  @state() private readings: Reading[] = [];
  @state() private leftOut: Found[] = [];
  @state() private filesToRead = 0;
  @state() private readingRows = false;
  @state() private dragging = false;

  private typing: ReturnType<typeof setTimeout> | undefined;
  private request: AbortController | undefined;

  static override styles = [sharedStyles, partyImportStyles];

  override render(): TemplateResult {
    // A row of CSV, so its commas are the same in every language.
    const headings = [
      t('party-import.name-heading'),
      ...this.system.sheet.filter(({ required }) => required).map(({ label }) => label),
    ];
    return html`<div
      class=${classMap({ stack: true, dragging: this.dragging })}
      @dragover=${this.dragOver}
      @dragleave=${() => (this.dragging = false)}
      @drop=${(event: DragEvent) => this.takeFiles(event, event.dataTransfer)}
      @paste=${(event: ClipboardEvent) => this.takePaste(event)}
    >
      <label class="drop">
        ${icon('upload')}
        <span>${t('party-import.files')}</span>
        <span class="hint">${t('party-import.formats')}</span>
        <input class="unseen" type="file" multiple @change=${this.takeChosen} />
      </label>
      <label class="field">
        <span>${t('party-import.paste')}</span>
        <textarea
          rows="3"
          spellcheck="false"
          placeholder=${headings.join(', ')}
          @input=${this.takeTyped}
        ></textarea>
      </label>
      ${this.readings.map(({ fault }) => (fault ? html`<p class="fault" role="alert">${icon('warning')} ${fault}</p>` : nothing))}
      <p class="told eyebrow ${this.status ? 'ruled' : ''}" role="status" .textContent=${this.status}></p>
      ${this.found.length > 0 ? this.preview() : nothing}
    </div>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopReadingRows();
  }

  private get found(): Found[] {
    return this.readings.flatMap(({ characters }) => characters);
  }

  private get reading(): boolean {
    return this.readingRows || this.filesToRead > 0;
  }

  private get status(): string {
    if (this.reading) return t('party-import.reading');
    return this.found.length > 0 ? t('party-import.found', { count: this.found.length }) : '';
  }

  private get chosen(): Found[] {
    return this.found.filter((character) => !this.leftOut.includes(character));
  }

  private preview(): TemplateResult {
    const chosen = this.chosen.length;
    return html`<ul class="found">
        ${this.found.map((character) => this.card(character))}
      </ul>
      <ul class="hint">
        ${this.readings.flatMap(({ notes = [] }) => notes).map((note) => html`<li>${note}</li>`)}
      </ul>
      <button type="button" class="primary" ?disabled=${chosen === 0 || this.reading} @click=${this.confirm}>
        ${t('party-import.add', { count: chosen })}
      </button>`;
  }

  private card(character: Found): TemplateResult {
    return html`<li class="panel">
      <label class="check">
        <input
          type="checkbox"
          .checked=${live(!this.leftOut.includes(character))}
          @change=${() => this.toggle(character)}
        />
        <span class="display">${character.name}</span>
      </label>
      <dl>
        ${this.system.sheet
          .filter(({ key }) => character.sheet[key] !== undefined)
          .map(
            (field) =>
              html`<div>
                <dt class="eyebrow">${field.label}</dt>
                <dd class="figures">${shown(field, character.sheet[field.key])}</dd>
              </div>`,
          )}
      </dl>
    </li>`;
  }

  private toggle(character: Found): void {
    const others = this.leftOut.filter((other) => other !== character);
    this.leftOut = others.length < this.leftOut.length ? others : [...others, character];
  }

  private dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging = true;
  }

  private takeChosen({ target }: Event): void {
    const input = target as HTMLInputElement;
    void this.readFiles([...(input.files ?? [])]);
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }

  private takePaste(event: ClipboardEvent): void {
    // A spreadsheet puts a picture of its rows on the clipboard too.
    if (!event.clipboardData?.types.includes('text/plain')) this.takeFiles(event, event.clipboardData);
  }

  private takeFiles(event: Event, transfer: DataTransfer | null): void {
    this.dragging = false;
    if (!transfer?.files.length) return;
    event.preventDefault();
    void this.readFiles([...transfer.files]);
  }

  private async readFiles(files: File[]): Promise<void> {
    this.filesToRead += files.length;
    for (const file of files) {
      this.add(await this.read(file));
      this.filesToRead--;
    }
  }

  private takeTyped(event: Event): void {
    this.stopReadingRows();
    const text = typedIn(event);
    this.readingRows = true;
    this.typing = setTimeout(() => void this.readRows(text), TYPING_PAUSE_MS);
  }

  private async readRows(text: string): Promise<void> {
    const { signal } = (this.request = new AbortController());
    // The byte order mark says that it is UTF-8, which leaves the server nothing to guess.
    const reading = text.trim() ? await this.read(new Blob(['\ufeff', text]), signal) : { characters: [] };
    if (signal.aborted) return;
    this.add(reading);
    this.readingRows = false;
  }

  private stopReadingRows(): void {
    clearTimeout(this.typing);
    this.request?.abort();
    this.readingRows = false;
  }

  /** One bad file does not hold the others back. */
  private async read(body: Blob, signal?: AbortSignal): Promise<Reading> {
    const file = body instanceof File ? body.name : undefined;
    try {
      return {
        file,
        ...(await call<Sheets>(`/tables/${this.table}/sheets`, { key: this.tableKey, body, signal })),
      };
    } catch (error) {
      const reason = messageOf(error);
      return { file, characters: [], fault: file ? t('party-import.file-fault', { file, reason }) : reason };
    }
  }

  private add(reading: Reading): void {
    this.readings = [...this.readings.filter((earlier) => !replaces(reading, earlier)), reading];
  }

  private confirm(): void {
    const detail = { characters: this.chosen };
    this.dispatchEvent(new CustomEvent('party-chosen', { detail, bubbles: true, composed: true }));
  }
}
