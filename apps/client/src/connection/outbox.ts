import type { Ack, Command, Draft, Refused } from '@brink/events';
import { recallAll, remember } from '../shell/device.ts';
import { randomId } from './random-id.ts';
import { t } from './text.ts';

const RETRY_MS = 1000;
/** After this long the story has moved on. An answer never expires: its prompt's id tells if it is stale. */
const SHELF_LIFE_MS = 10 * 60_000;

const expired = (): Refused => ({ ok: false, error: { code: 'moved_on', message: t('connection.expired') } });

interface Letter {
  command: Command;
  time: number;
}

export interface Post {
  /** Resolves with null if the command may not have arrived. */
  deliver(command: Command): Promise<Ack | null>;
  connected(): boolean;
  changed(): void;
  /** Gets the answer to a command from before a reload, which no caller is waiting for. */
  answeredLate(ack: Ack): void;
}

/** Commands not yet acked, sent in order and again until they are. The server writes each id once. */
export class Outbox {
  private readonly letters: Letter[];
  private readonly callers = new Map<string, (ack: Ack) => void>();
  private flushing = false;

  /** Each letter is stored by itself under `folder`, so that two tabs never overwrite each other's. */
  constructor(
    private readonly folder: string,
    private readonly post: Post,
  ) {
    this.letters = recallAll(folder)
      .map(([, stored]) => JSON.parse(stored) as Letter)
      .sort((one, other) => one.time - other.time);
  }

  get commands(): Command[] {
    return this.letters.map(({ command }) => command);
  }

  send(draft: Draft): Promise<Ack> {
    const command = { ...draft, id: randomId() } as Command;
    const letter = { command, time: Math.max(Date.now(), (this.letters.at(-1)?.time ?? 0) + 1) };
    this.letters.push(letter);
    remember(`${this.folder}/${command.id}`, JSON.stringify(letter));
    const answered = new Promise<Ack>((resolve) => this.callers.set(command.id, resolve));
    void this.flush();
    this.post.changed();
    return answered;
  }

  async flush(): Promise<void> {
    if (this.flushing) return;
    this.flushing = true;
    for (let letter = this.letters[0]; letter && this.post.connected(); letter = this.letters[0]) {
      const ack = hasExpired(letter) ? expired() : await this.post.deliver(letter.command);
      if (ack && isFinal(ack)) this.settle(letter.command, ack);
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.flushing = false;
  }

  private settle(command: Command, ack: Ack): void {
    this.letters.shift();
    remember(`${this.folder}/${command.id}`, null);
    const caller = this.callers.get(command.id);
    this.callers.delete(command.id);
    if (caller) caller(ack);
    else this.post.answeredLate(ack);
    this.post.changed();
  }
}

const hasExpired = ({ command, time }: Letter): boolean =>
  command.type !== 'prompt.answer' && Date.now() - time > SHELF_LIFE_MS;

const isFinal = (ack: Ack): boolean =>
  ack.ok || (ack.error.code !== 'unavailable' && ack.error.code !== 'rate_limited');
