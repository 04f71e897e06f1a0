import { setTimeout as sleep } from 'node:timers/promises';
import type { Draft, Viewer } from '@brink/events';
import { eventually } from '../../apps/server/src/store/testing/redis-server.ts';
import type { Brink } from '../support/brink.ts';
import type { Chance } from './chance.ts';
import { type Place, Witness } from './witness.ts';

const CHARACTERS = ['ada', 'basil'];
const IDLE_MS = 10;

/** One table at play: the Keeper on two devices, two players and a screen, spread over the servers. */
export class Evening {
  accepted = 0;
  private playing: Promise<unknown> = Promise.resolve();
  private over = false;

  private constructor(
    readonly table: string,
    readonly setUpAt: number,
    readonly witnesses: Witness[],
    private readonly chance: Chance,
  ) {}

  static async setUp(servers: Brink[], chance: Chance): Promise<Evening> {
    const brink = servers[0]!;
    const keys = await brink.createTable({ system: 'coc7' });
    const place = (name: string, viewer: Viewer, key: string): Place => ({
      name,
      viewer,
      key,
      table: keys.id,
    });
    const places = ['keeper', 'laptop'].map((name) => place(name, { role: 'keeper' }, keys.keeperKey));
    let setUpAt = 0;
    for (const character of CHARACTERS) {
      const { seat, key } = await brink.join(keys, character);
      const add = {
        type: 'character.add',
        character,
        name: character,
        seat,
        sheet: { pow: 70, int: 60 },
      } as const;
      setUpAt = await brink.as(keys.keeperKey).run(keys.id, add);
      places.push(place(character, { role: 'player', seat }, key));
    }
    places.push(place('screen', { role: 'screen' }, keys.screenKey));
    const urls = servers.map(({ url }) => url);
    const witnesses = places.map(
      (each, index) => new Witness(each, urls, index % urls.length, chance.for(each.name)),
    );
    return new Evening(keys.id, setUpAt, witnesses, chance);
  }

  async begin(): Promise<void> {
    await this.levelWith(this.setUpAt);
    const actors = this.witnesses.filter(({ viewer }) => viewer.role !== 'screen');
    this.playing = Promise.allSettled(actors.map((witness) => this.play(witness)));
  }

  spreadOver(servers: number): void {
    this.witnesses.forEach((witness, index) => witness.moveTo(index % servers));
  }

  /** Ends on an entry that everyone sees. A client that never gets it is the checker's to report. */
  async end(patienceMs: number): Promise<void> {
    this.over = true;
    await this.playing;
    const ack = await this.witnesses[0]!.send({ type: 'table.configure', name: 'Dawn' });
    if (!ack.ok) throw new Error(`The last command was refused: ${ack.error.message}`);
    await this.levelWith(ack.seq, patienceMs).catch(() => {});
  }

  stop(): void {
    this.over = true;
    for (const witness of this.witnesses) witness.close();
  }

  private levelWith(seq: number, patienceMs?: number): Promise<void> {
    return eventually(() => {
      const behind = this.witnesses.find((witness) => !witness.isLevelWith(seq));
      if (behind) throw new Error(`${behind.name} has not reached entry ${seq}.`);
    }, patienceMs);
  }

  private async play(witness: Witness): Promise<void> {
    const chance = this.chance.for(`${witness.name}'s moves`);
    while (!this.over) {
      const move = witness.viewer.role === 'keeper' ? keepersMove(chance) : playersMove(witness);
      if (!move) await sleep(IDLE_MS);
      else if ((await witness.send(move)).ok) this.accepted++;
    }
  }
}

function keepersMove(chance: Chance): Draft {
  const character = chance.pick(CHARACTERS);
  const visibility = chance.pick(['table', 'table', 'private', 'keeper'] as const);
  const call = {
    type: 'horror.call' as const,
    targets: [character],
    horror: { name: 'A shape', loss: '0/1D3' },
  };
  return chance.pick<Draft>([
    call,
    { ...call, visibility, auto: true },
    { ...call, targets: CHARACTERS, auto: true },
    { type: 'mind.set', character, mind: { san: 50 + chance.below(20), insanity: null } },
    { type: 'prompt.auto', targets: CHARACTERS },
    { type: 'day.end', auto: true },
  ]);
}

function playersMove({ name, view }: Witness): Draft | null {
  const prompt = view.characters.find(({ id }) => id === name)?.prompt;
  return prompt ? { type: 'prompt.answer', character: name, prompt: prompt.id, auto: true } : null;
}
