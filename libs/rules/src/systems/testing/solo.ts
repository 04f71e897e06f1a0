import type { Values, Viewer } from '@brink/events';
import { player, SCREEN, TestTable } from '../../testing/table.ts';

export { SCREEN };
export const OWNER: Viewer = player('ada-seat');

/** A table of one character, Ada, whose dice are all typed in. */
export class Solo {
  readonly table: TestTable;

  constructor(system: string, sheet: Values, houseRules: Values = {}) {
    this.table = new TestTable(system, { houseRules });
    this.table.add('ada', sheet, { name: 'Ada', seat: 'ada-seat' });
  }

  get mind() {
    return this.table.mind('ada');
  }

  get prompt() {
    return this.table.prompt('ada');
  }

  get asides() {
    return this.table.asides('ada');
  }

  get card() {
    return this.table.card('ada');
  }

  get conditions() {
    return this.card.conditions.map(({ label }) => label);
  }

  offer(action: string) {
    return this.table.offers('ada').find(({ id }) => id === action);
  }

  /** Answers one prompt with each face, or list of faces. */
  roll(...rolls: (number | number[])[]) {
    for (const faces of rolls) this.table.roll('ada', ...[faces].flat());
    return this;
  }

  choose(choice: string) {
    this.table.choose('ada', choice);
    return this;
  }

  /** Answers the latest aside. */
  colour(choice: string) {
    const prompt = this.asides.at(-1)?.id ?? 'none';
    this.table.run({ type: 'prompt.answer', character: 'ada', prompt, choice });
    return this;
  }

  cancel() {
    this.table.run({ type: 'prompt.cancel', character: 'ada', prompt: this.prompt?.id ?? 'none' });
    return this;
  }

  call(horror: Values) {
    this.table.call('ada', horror);
    return this;
  }

  act(action: string, params?: Values) {
    this.table.act('ada', action, params);
    return this;
  }

  set(mind: Values) {
    this.table.set('ada', mind);
    return this;
  }

  edit(sheet: Values) {
    this.table.run({ type: 'character.edit', character: 'ada', sheet });
    return this;
  }

  regimen(regimen: Values) {
    this.table.regimen('ada', regimen);
    return this;
  }

  wait(seconds: number) {
    this.table.advance(seconds);
    return this;
  }

  end(what: 'scene' | 'day') {
    this.table.run({ type: `${what}.end` });
    return this;
  }

  strike(...struck: string[]) {
    this.table.run({ type: 'table.configure', settings: { struck } });
    return this;
  }
}
