export const SOCKETS = 6;
const PATIENCE_MS = 60_000;

interface Awaited {
  roll?: number;
  sockets: number;
  resolve(): void;
  reject(error: Error): void;
}

/** One table's proof of work: each of its sockets gets each check's d100, once, in order, and all get the same. */
export class Deliveries {
  sent = 0;
  private readonly received = Array<number>(SOCKETS).fill(0);
  private readonly awaited = new Map<number, Awaited>();
  private failure?: Error;
  private readonly patience = setTimeout(() => this.giveUp(), PATIENCE_MS).unref();

  /** Call it on sending a check. It resolves when the last socket has the result. */
  expect(): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    this.patience.refresh();
    return new Promise((resolve, reject) => this.awaited.set(++this.sent, { sockets: 0, resolve, reject }));
  }

  /** How many results the socket has had. */
  countAt(socket: number): number {
    return this.received[socket]!;
  }

  receive(socket: number, roll: number | undefined): void {
    const check = ++this.received[socket]!;
    const awaited = this.awaited.get(check);
    if (!awaited) return this.fail(`Socket ${socket} got result ${check} of ${this.sent} checks.`);
    if (roll === undefined || !(roll >= 1 && roll <= 100)) return this.fail(`Check ${check} rolled no d100.`);
    if ((awaited.roll ??= roll) !== roll)
      return this.fail(`Sockets disagree on check ${check}: ${awaited.roll} and ${roll}.`);
    if (++awaited.sockets < SOCKETS) return;
    this.awaited.delete(check);
    awaited.resolve();
  }

  /** Fails every check under way, and every later one. */
  readonly fail = (reason: string): void => {
    this.failure ??= new Error(reason);
    for (const { reject } of this.awaited.values()) reject(this.failure);
    this.awaited.clear();
  };

  /** Throws unless everything so far went right. */
  verify(): void {
    this.giveUp();
    if (this.failure) throw this.failure;
  }

  private giveUp(): void {
    if (this.awaited.size) this.fail(`Of ${this.sent} results, the sockets got ${this.received.join(', ')}.`);
  }
}
