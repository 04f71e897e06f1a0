import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { openDatabase } from './sqlite/database.ts';
import { eventually } from './testing/redis-server.ts';
import { ear, entry, redisPid, Scratch, withoutRedis } from './testing/stores.ts';

const scratch = new Scratch();
afterEach(() => scratch.clear());

/** A data folder that holds table `t` with two entries, and is closed again. */
async function playedFolder(): Promise<string> {
  const dataFolder = scratch.folder();
  const store = await scratch.open({ dataFolder });
  await store.append(entry('t', 1));
  await store.append(entry('t', 2));
  await store.close();
  return dataFolder;
}

describe('a data folder', () => {
  it('stays on SQLite once Redis is installed', async () => {
    const store = await scratch.open({ dataFolder: await withoutRedis(playedFolder) });
    expect([store.kind, await store.head('t')]).toEqual(['sqlite', 2]);
  });

  it('says so when the Redis that it began with is gone, rather than start empty', async () => {
    const dataFolder = await playedFolder();
    await expect(withoutRedis(() => scratch.open({ dataFolder }))).rejects.toThrow(
      /neither redis-server.*Install one/,
    );
    expect(await (await scratch.open({ dataFolder })).head('t')).toBe(2);
  });

  it.each(['redis', 'sqlite'])(
    'on %s admits upkeep beside its server, but no second server',
    async (kind) => {
      const dataFolder = await (kind === 'sqlite' ? withoutRedis(playedFolder) : playedFolder());
      const server = await scratch.open({ dataFolder });
      await expect(scratch.open({ dataFolder })).rejects.toThrow(`${dataFolder} is in use by another Brink`);
      const upkeep = await scratch.open({ dataFolder, besideServer: true });
      expect(await upkeep.head('t')).toBe(2);
      await upkeep.close();
      expect(await server.append(entry('t', 3))).toEqual({ outcome: 'written' });
    },
  );

  it('that cannot be made is named', async () => {
    const file = join(scratch.folder(), 'a file');
    writeFileSync(file, '');
    await expect(scratch.open({ dataFolder: file })).rejects.toThrow(`Cannot use the data folder ${file}`);
  });
});

describe('a private Redis', () => {
  it('serves a folder whose path is too long for a socket, to its owner alone, and stops on close', async () => {
    const dataFolder = join(scratch.folder(), `Miskatonic's "Università" `.repeat(6));
    const store = await scratch.open({ dataFolder });
    expect(await store.append(entry('t', 1))).toEqual({ outcome: 'written' });
    expect(statSync(join(dataFolder, 'redis')).mode & 0o077).toBe(0);
    expect(statSync(join(dataFolder, 'redis', 'redis.sock')).mode & 0o077).toBe(0);
    const pid = redisPid(dataFolder);
    await store.close();
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  it('is adopted when it has outlived a killed server, whose lock dies with it', async () => {
    const dataFolder = scratch.folder();
    const script = `
      const { openStore } = await import(${JSON.stringify(new URL('open-store.ts', import.meta.url))});
      const store = await openStore({ dataFolder: process.argv[1], warn() {} });
      await store.append(${JSON.stringify(entry('t', 1))});
      process.kill(process.pid, 'SIGKILL');`;
    const server = spawn(process.execPath, [
      '--import',
      'tsx',
      '--input-type=module',
      '-e',
      script,
      dataFolder,
    ]);
    expect(await once(server, 'exit')).toEqual([null, 'SIGKILL']);
    const orphan = redisPid(dataFolder);

    const store = await scratch.open({ dataFolder });
    expect(await store.head('t')).toBe(1);
    expect(redisPid(dataFolder)).toBe(orphan);
    await store.close();
    expect(existsSync(join(dataFolder, 'redis', 'redis.sock'))).toBe(false);
  });

  it('is restarted each time that it dies, and listeners are told to look again', async () => {
    const dataFolder = scratch.folder();
    const store = await scratch.open({ dataFolder });
    const listener = ear();
    await store.listen('t', listener);
    for (const seq of [1, 2]) {
      expect(await store.append(entry('t', seq))).toEqual({ outcome: 'written' });
      listener.gaps = 0;
      process.kill(redisPid(dataFolder), 'SIGKILL');
      await eventually(() => expect(listener.gaps).toBe(1));
      expect(await store.head('t')).toBe(seq);
    }
  });

  const logFile = (dataFolder: string) => {
    const files = join(dataFolder, 'redis', 'appendonlydir');
    return join(
      files,
      readdirSync(files).find((name) => name.includes('incr'))!,
    );
  };
  const BEGUN = '*1\r\n$5\r\nMULTI\r\n*4\r\n$6\r\nHSETNX\r\n$20\r\nbrink:';

  it.each([
    ['cut short', BEGUN],
    ['padded with zeros', BEGUN + '\0'.repeat(4096)],
    ['all zeros', '\0'.repeat(4096)],
    ['rubbish', "ph'nglui mglw'nafh\r\n"],
  ])('starts after a last write that is %s, and keeps what it writes next', async (_, torn) => {
    const dataFolder = await playedFolder();
    appendFileSync(logFile(dataFolder), torn);
    const store = await scratch.open({ dataFolder });
    expect(await store.append(entry('t', 3))).toEqual({ outcome: 'written' });
    await store.close();
    expect(await (await scratch.open({ dataFolder })).head('t')).toBe(3);
  });

  it('leaves a file that is damaged before its end as it is, and says so', async () => {
    const dataFolder = await playedFolder();
    const damaged = `${readFileSync(logFile(dataFolder), 'utf8').replace('*1\r\n$5\r\nMULTI', '!!!')}\0\0`;
    writeFileSync(logFile(dataFolder), damaged);
    await expect(scratch.open({ dataFolder })).rejects.toThrow('damaged before the end: restore a backup');
    expect(readFileSync(logFile(dataFolder), 'utf8')).toBe(damaged);
  });
});

describe('SQLite', () => {
  async function openWithIntruder() {
    const dataFolder = await withoutRedis(playedFolder);
    const store = await scratch.open({ dataFolder });
    return { store, intruder: await openDatabase(join(dataFolder, 'brink.sqlite'), 0) };
  }

  it('is unavailable while another program locks it, and recovers', async () => {
    const { store, intruder } = await openWithIntruder();
    intruder.exec('BEGIN IMMEDIATE');
    await expect(store.append(entry('t', 3))).rejects.toMatchObject({ code: 'unavailable' });
    await expect(store.probe()).rejects.toMatchObject({ code: 'unavailable' });
    intruder.exec('ROLLBACK');
    await eventually(() => store.probe());
    expect(await store.append(entry('t', 3))).toEqual({ outcome: 'written' });
  });

  it("leaves nothing of an append that fails halfway, and writes the other tables' all the same", async () => {
    const { store, intruder } = await openWithIntruder();
    intruder.exec(`CREATE TRIGGER fail BEFORE INSERT ON keys BEGIN SELECT raise(ABORT, 'no keys'); END`);
    const failing = store.append(entry('t', 3, { keys: { keeper: { hash: 'h' } } }));
    const other = store.append(entry('u', 1));
    await expect(failing).rejects.toThrow('no keys');
    expect(await other).toEqual({ outcome: 'written' });
    expect([await store.head('t'), await store.findCommand('t', 'keeper 3')]).toEqual([2, null]);
  });

  it('lets the event loop turn during a read', async () => {
    const store = await withoutRedis(() => scratch.open());
    let turned = false;
    setImmediate(() => (turned = true));
    await store.read('t', 0, 1);
    expect(turned).toBe(true);
  });

  it('names a file that is no database', async () => {
    const dataFolder = scratch.folder();
    writeFileSync(join(dataFolder, 'brink.sqlite'), 'not a database, however long it goes on'.repeat(99));
    await expect(scratch.open({ dataFolder })).rejects.toThrow(
      /brink\.sqlite.*not a database.*restore a backup/,
    );
  });
});
