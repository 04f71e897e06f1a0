import '../../components/form.ts';
import '../../components/notice.ts';
import type { Field, Values } from '@brink/events';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { FormEvent } from '../../components/form.ts';
import { toast } from '../../components/toast.ts';
import { consoleStyles } from '../console.styles.ts';
import { DeskElement } from '../desk-element.ts';
import { playedBy } from '../party/roster.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';

/** Words for one player's eyes. */
@customElement('brink-whisper-panel')
export class WhisperPanel extends DeskElement {
  static override styles = consoleStyles;

  @property() seat?: string;

  private async whisper({ seat, text }: Values): Promise<void> {
    if (!(await this.submit({ type: 'whisper.send', seat: seat as string, text: text as string }))) return;
    this.finish();
    toast(t('keeper.whisper.sent'));
  }

  override render(): TemplateResult {
    const { seats, characters } = this.view;
    if (!seats.length)
      return html`<brink-notice heading=${t('keeper.whisper.nobody')}
        >${t('keeper.whisper.nobody-hint')}</brink-notice
      >`;
    const options = seats.map(({ id, name }) => {
      const played = namesOf(playedBy(characters, id));
      return { id, label: played ? t('keeper.whisper.player', { name, characters: played }) : name };
    });
    const fields: Field[] = [
      { key: 'seat', kind: 'choice', label: t('keeper.whisper.to'), required: true, options },
      { key: 'text', kind: 'lines', label: t('keeper.whisper.text'), required: true },
    ];
    return html`<brink-form
      .fields=${fields}
      .values=${this.seat ? { seat: this.seat } : {}}
      .busy=${this.busy}
      .fault=${this.fault}
      submit-label=${t('keeper.whisper.send')}
      @submit=${({ detail }: FormEvent) => this.whisper(detail)}
    ></brink-form>`;
  }
}
