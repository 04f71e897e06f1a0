import type { TableKeys } from '@brink/events';
import { findSystem, starterHorrors } from '@brink/rules';
import type { Brink } from './brink.ts';
import type { Sendable } from './http-client.ts';

/** A table that a test runs as its Keeper over HTTP, for a page to watch. */
export class StagedTable {
  private added = 0;

  private constructor(
    private readonly brink: Brink,
    readonly keys: TableKeys,
    private readonly system: string,
  ) {}

  static async open(brink: Brink, system: string, name = 'The Lighthouse'): Promise<StagedTable> {
    return new StagedTable(brink, await brink.createTable({ system, name }), system);
  }

  get keeper() {
    return this.brink.as(this.keys.keeperKey);
  }

  link(page: string, key: string, query = ''): string {
    return `${this.brink.url}/${page}/${this.keys.id}${query}#key=${key}`;
  }

  run(command: Sendable): Promise<number> {
    return this.keeper.run(this.keys.id, command);
  }

  view() {
    return this.keeper.state(this.keys.id);
  }

  /** Adds characters, `c0` onwards, with the sheets of the system's demo party. */
  async add(...names: string[]): Promise<void> {
    const { demoParty } = findSystem(this.system);
    const characters = names.map((name) => ({
      character: `c${this.added}`,
      name,
      sheet: demoParty[this.added++ % demoParty.length]!.sheet,
    }));
    await this.run({ type: 'party.add', characters });
  }

  /** Everyone still in play faces the last few of the system's horrors, so that conditions pile up. */
  async torment(rounds: number): Promise<void> {
    for (const horror of starterHorrors(findSystem(this.system)).slice(-rounds)) {
      const targets = (await this.view()).characters.filter(({ card }) => !card.out).map(({ id }) => id);
      if (targets.length > 0) await this.run({ type: 'horror.call', targets, horror, auto: true });
    }
  }

  /** Enters real dice for the character's open prompt. */
  async roll(character: string, ...faces: number[]): Promise<number> {
    const { prompt } = (await this.view()).characters.find(({ id }) => id === character)!;
    return this.run({ type: 'prompt.answer', character, prompt: prompt!.id, faces });
  }

  /** Corrects the first roll of an entry. */
  async correct(seq: number, ...faces: number[]): Promise<number> {
    const line = (await this.keeper.log(this.keys.id)).find((entry) => entry.seq === seq)?.lines[0];
    return this.run({
      type: 'history.undo',
      seq,
      roll: line?.kind === 'roll' ? line.roll : undefined,
      faces,
    });
  }

  /** In Call of Cthulhu: a Sanity roll of 85, a loss of 6 and a bout. Resolves to the Sanity roll's `seq`. */
  async madden(character: string, name: string): Promise<number> {
    await this.run({ type: 'horror.call', targets: [character], horror: { name, loss: '1/1d10' } });
    const seq = await this.roll(character, 85);
    await this.roll(character, 6);
    await this.roll(character, 20);
    return seq;
  }

  /** In Call of Cthulhu: fails a Sanity roll that costs 4. Resolves to the horror's `seq`; the roll is the next. */
  async loseFour(character: string, name: string, visibility?: 'private' | 'keeper'): Promise<number> {
    const seq = await this.run({
      type: 'horror.call',
      targets: [character],
      horror: { name, loss: '0/4' },
      visibility,
    });
    await this.roll(character, 90);
    return seq;
  }
}
