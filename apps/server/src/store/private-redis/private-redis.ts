import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, userText } from '@brink/rules/words';
import { causeOf } from '../failures.ts';
import { requireRoom } from './room.ts';
import { knock, SOCKET } from './socket.ts';
import { cutTornWrite } from './torn-write.ts';

const PID_FILE = 'redis.pid';
const LOG_FILE = 'redis.log';

/** Paths are relative to the folder, so that the socket's is never too long. */
const SETTINGS = {
  port: '0',
  unixsocket: SOCKET,
  unixsocketperm: '600',
  pidfile: PID_FILE,
  logfile: LOG_FILE,
  save: '',
  appendonly: 'yes',
  appendfsync: 'always',
  'aof-load-truncated': 'yes',
  // Redis and Valkey can read each other’s commands, but not always each other’s snapshots.
  'aof-use-rdb-preamble': 'no',
  'maxmemory-policy': 'noeviction',
};

const POLL_MS = 10;
const RESTART_PAUSE_MS = 1000;
const ORPHAN_START_MS = 3000;
const ANSWER_MS = 10_000;
const STOP_MS = 5000;

/** Runs the data folder's own Redis, for whoever holds the folder's lock. */
export class PrivateRedis {
  private child?: ChildProcess;
  /** Its closing tells that Redis is gone, whether it was started here or adopted. */
  private tether?: Socket;
  private stopping = false;
  private restarting?: Promise<void>;

  constructor(
    private readonly folder: string,
    private readonly program: string | null,
    private readonly warn: (message: string) => void,
  ) {}

  async start(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await chmod(this.folder, 0o700);
    process.once('exit', this.dismiss);
    await this.run();
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.restarting;
    const { tether } = this;
    if (tether && !tether.closed) {
      const giveUp = setTimeout(() => {
        // Everything acknowledged is on disk already.
        this.child?.kill('SIGKILL');
        tether.destroy();
      }, STOP_MS);
      await new Promise((closed) => tether.once('close', closed).resume().write('SHUTDOWN\r\n'));
      clearTimeout(giveUp);
    } else this.dismiss();
    while (this.childLives()) await sleep(POLL_MS);
    process.off('exit', this.dismiss);
  }

  private readonly dismiss = (): void => void this.child?.kill('SIGTERM');

  private childLives(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  private async run(): Promise<void> {
    const tether = (await this.adopt()) ?? (await this.launch()) ?? (await this.launchMended());
    this.tether = tether.resume().once('close', () => {
      if (!this.stopping) this.restarting = this.restart();
    });
  }

  private async restart(): Promise<void> {
    this.warn('The private Redis has stopped. Starting it again.');
    for (let reported = ''; !this.stopping; await sleep(RESTART_PAUSE_MS)) {
      try {
        await requireRoom(this.folder);
        return await this.run();
      } catch (error) {
        if (reported === '') this.warn((reported = causeOf(error)));
      }
    }
  }

  /** One that outlived its parent may not be listening yet, and two must never write to the same files. */
  private async adopt(): Promise<Socket | null> {
    const pid = Number(await readFile(join(this.folder, PID_FILE), 'utf8').catch(() => ''));
    const until = performance.now() + ORPHAN_START_MS;
    const starting = (): boolean =>
      !existsSync(join(this.folder, SOCKET)) && lives(pid) && performance.now() < until;
    return this.awaitReady(starting);
  }

  private async launch(): Promise<Socket | null> {
    if (!this.program) {
      throw new Refusal(
        'unavailable',
        userText(
          `The tables in ${this.folder} are kept by Redis, but neither redis-server (6 or later) nor valkey-server is on the PATH. Install one, or start afresh in another folder with --data.`,
        ),
      );
    }
    this.child?.kill('SIGKILL');
    await rm(join(this.folder, SOCKET), { force: true });
    await writeFile(join(this.folder, LOG_FILE), '');
    const settings = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]);
    // Detached, so that Ctrl-C reaches Brink alone, which stops Redis once its last append is in.
    this.child = spawn(this.program, settings, { cwd: this.folder, detached: true, stdio: 'ignore' });
    this.child.on('error', (error) => this.warn(`Cannot run ${this.program}: ${error.message}`));
    if (this.child.pid) writeFileSync(join(this.folder, PID_FILE), String(this.child.pid));
    return this.awaitReady(() => this.childLives());
  }

  private async launchMended(): Promise<Socket> {
    const log = await readFile(join(this.folder, LOG_FILE), 'utf8');
    const unreadable = /reading the append only file/i.test(log);
    const cut = unreadable ? await cutTornWrite(this.folder) : null;
    const tether = cut && (await this.launch());
    if (cut && tether) {
      this.warn(`Redis's last write was torn, as by a power cut. It was set aside in ${cut.keptIn}.`);
      return tether;
    }
    await cut?.undo();
    const lastWords = log.trim().split('\n').at(-1) || 'it gave no reason';
    const advice = unreadable
      ? 'Its file is damaged before the end: restore a backup into a new data folder.'
      : `See ${join(this.folder, LOG_FILE)}, or choose another folder with --data.`;
    throw new Refusal(
      'unavailable',
      userText(`${this.program} did not start in ${this.folder}: ${lastWords}. ${advice}`),
    );
  }

  /** Waits while Redis is `expected` to start listening, and then for as long as it loads its data. */
  private async awaitReady(expected: () => boolean): Promise<Socket | null> {
    for (; ; await sleep(POLL_MS)) {
      const worthWaiting = expected();
      const socket = await knock(this.folder);
      if (socket && (await this.answers(socket))) return socket;
      socket?.destroy();
      if (!socket && !worthWaiting) return null;
    }
  }

  private answers(socket: Socket): Promise<boolean> {
    return new Promise((resolve, reject) => {
      socket.setTimeout(ANSWER_MS, () => {
        const advice = `Resume or end the process named in ${join(this.folder, PID_FILE)}.`;
        reject(
          new Refusal(
            'unavailable',
            userText(`The Redis in ${this.folder} is running but does not answer. ${advice}`),
          ),
        );
        socket.destroy();
      });
      socket.once('close', () => resolve(false));
      socket.once('data', (reply) => {
        socket.setTimeout(0);
        resolve(!reply.toString().startsWith('-LOADING'));
      });
      socket.write('PING\r\n');
    });
  }
}

function lives(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
