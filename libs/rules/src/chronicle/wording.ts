import type { Card, Line, Message, RollLine, Start, Visibility } from '@brink/events';
import { clockOf } from '../words/calendar.ts';
import type { Language } from '../words/language.ts';
import { needed } from '../words/lines.ts';
import { signed } from '../words/phrases.ts';
import { MINUTE } from '../words/time.ts';
import { word } from '../words/word.ts';
import { m } from './messages.ts';
import type { Passage } from './passages.ts';

const secrecyOf = (visibility: Visibility = 'table'): Message | false =>
  visibility !== 'table' && m(`chronicle.mark.${visibility}`);

/** The chronicle's own words, in the reader's language. They are plain text, for a layout to escape. */
export class Wording {
  constructor(
    readonly language: Language,
    private readonly start: Start,
  ) {}

  say(message: Message): string {
    return word(message, this.language);
  }

  /** To the minute. */
  gameTime(clock: number): string {
    return this.say(clockOf({ clock: clock - (clock % MINUTE), start: this.start }));
  }

  passageMarks({ visibility, undone }: Passage): string[] {
    return this.sayEach([secrecyOf(visibility), undone && m('chronicle.mark.undone')]);
  }

  /** What sets a line apart from its passage. */
  lineMarks(line: Line, passage: Passage): string[] {
    return this.sayEach([
      line.kind === 'roll' && line.entered && m('chronicle.mark.entered'),
      line.kind === 'roll' && line.again && m('chronicle.mark.again'),
      line.kind === 'roll' && line.supplied && m('chronicle.mark.rolled-by-brink'),
      line.kind === 'choice' && line.supplied && m('chronicle.mark.chosen-by-brink'),
      line.visibility !== passage.visibility && secrecyOf(line.visibility),
      line.undone && !passage.undone && m('chronicle.mark.undone'),
      line.amended && m('chronicle.mark.amended'),
    ]);
  }

  need({ target }: RollLine): string {
    return target ? this.say(needed(target)) : '';
  }

  faces({ dice = [], label: roll }: RollLine): string {
    return this.list(
      dice.map(({ sides, faces, label, subtracted = false }) => {
        const die = { sides, faces: faces.join('+'), subtracted: `${subtracted}` };
        return label && label !== roll
          ? m('chronicle.die.named', { ...die, label })
          : m('chronicle.die', die);
      }),
    );
  }

  modifiers({ modifiers = [] }: RollLine): string {
    return this.list(
      modifiers.map(({ cause, value }) => m('chronicle.modifier', { cause, value: signed(value) })),
    );
  }

  /** A roll's dice, modifiers, total and target. Empty for a choice, and where numbers are hidden. */
  working(line: Line): string {
    if (line.kind !== 'roll' || !line.dice) return '';
    const { total, target } = line;
    const faces = line.dice.flatMap((die) => die.faces);
    const result = this.sayEach([
      (faces.length !== 1 || faces[0] !== total) &&
        m('chronicle.total', { total: `${total}`.replace('-', '−') }),
      target && m('chronicle.needs', { passes: target.passes, value: target.value }),
    ]);
    return [this.faces(line), this.modifiers(line), ...result].filter(Boolean).join('; ');
  }

  standing({ gauge, word: state }: Card): string {
    return gauge ? this.say(m('chronicle.mind', { state, gauge: gauge.label, reading: gauge.text })) : state;
  }

  private sayEach(messages: (Message | false | undefined)[]): string[] {
    return messages.flatMap((message) => (message ? this.say(message) : []));
  }

  private list(messages: Message[]): string {
    return this.language.list(this.sayEach(messages), 'unit');
  }
}
