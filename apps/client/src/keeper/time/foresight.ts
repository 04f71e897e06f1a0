import type { Draft, Forecast, TimeCommand } from '@brink/events';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { CallFailed, unreachable } from '../../connection/http.ts';
import { randomId } from '../../connection/random-id.ts';
import type { Desk } from '../desk.ts';
import { t } from '../text.ts';

const PATIENCE_MS = 20_000;

/** A forecast, and the entry that it holds for. A command sent with `expect: seq` brings that or is refused. */
export interface Foreseen extends Forecast {
  seq: number;
}

export async function foresee(
  desk: Desk,
  command: Draft<TimeCommand>,
  signal: AbortSignal,
): Promise<Foreseen> {
  const { seq } = desk.view!;
  const body = { ...command, id: randomId() };
  return { ...(await desk.call<Forecast>('/forecast', { body, signal })), seq };
}

/** Keeps a forecast up to date with its command, the table and the connection. */
export class Foresight implements ReactiveController {
  /** The last that came. It stays on show while the next is fetched, so that nothing jumps. */
  latest: Foreseen | null = null;
  fault = '';
  private fresh = false;
  private followed = '';
  private asking = new AbortController();

  constructor(private readonly host: ReactiveControllerHost & { connection: Desk }) {
    host.addController(this);
  }

  /** Null unless it holds for the table as it is. */
  get current(): Foreseen | null {
    return this.fresh ? this.latest : null;
  }

  /** Call it before each render. Null is a command that is not yet whole. */
  follow(command: Draft<TimeCommand> | null): void {
    const { view, status } = this.host.connection;
    const followed = JSON.stringify([command, view?.seq, status]);
    if (followed === this.followed) return;
    this.followed = followed;
    this.asking.abort();
    this.fresh = false;
    this.fault = status === 'live' ? '' : t('keeper.forecast.offline');
    if (command && !this.fault) void this.ask(command);
    else this.latest = null;
  }

  retry(): void {
    this.followed = '';
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.asking.abort();
  }

  private async ask(command: Draft<TimeCommand>): Promise<void> {
    const { signal } = (this.asking = new AbortController());
    const answer = await foresee(
      this.host.connection,
      command,
      AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    ).catch((error: unknown) => (error instanceof CallFailed ? error : unreachable()));
    if (signal.aborted) return;
    if (answer instanceof CallFailed) [this.latest, this.fault] = [null, answer.message];
    else [this.latest, this.fresh] = [answer, true];
    this.host.requestUpdate();
  }
}
