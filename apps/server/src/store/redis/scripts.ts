// Scripts are sent whole, with EVAL. A retry after EVALSHA's NOSCRIPT would let later commands overtake it.

const withoutIndents = (lua: string): string => lua.replaceAll(/^\s+/gm, '');

const HEAD = `
  local function head(log)
    local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
    return last and tonumber(string.match(last[1], '%d+')) or 0
  end`;

const CHANGE_KEYS = `
  local function changeKeys(ring, changes)
    for holder, key in pairs(cjson.decode(changes)) do
      if key == '' then redis.call('HDEL', ring, holder) else redis.call('HSET', ring, holder, key) end
    end
  end`;

/**
 * Appends N entries. KEYS: N logs, N command indexes, then a key ring for each entry that changes keys.
 * ARGV: the publish command; the start of the wake-up message; for each entry, whether the caller listens itself
 * ("0110"); then each entry's seq, command key, JSON and key changes. Each answer is 0 (written) or [outcome, detail].
 *
 * Nothing trims a log, so its length stands in for its last id until the two disagree. Redis does not roll scripts
 * back: whatever can fail comes before XADD, or is undone. Only a script's first write can be refused for memory.
 */
export const APPEND = withoutIndents(`${HEAD}${CHANGE_KEYS}
  local function append(log, index, ring, seq, command, json, changes)
    if redis.call('XLEN', log) ~= seq - 1 then
      local first = redis.call('HGET', index, command)
      if first then return {'repeated', first} end
      local last = head(log)
      if last ~= seq - 1 then return {'conflict', last} end
    end
    if ring then redis.call('HLEN', ring) end
    if redis.call('HSETNX', index, command, seq) == 0 then return {'repeated', redis.call('HGET', index, command)} end
    local id = redis.pcall('XADD', log, seq .. '-0', 'entry', json)
    if type(id) == 'table' then
      redis.call('HDEL', index, command)
      if head(log) ~= seq - 1 then return {'conflict', head(log)} end
      error(id)
    end
    if ring then changeKeys(ring, changes) end
    return 0
  end
  local n, answers = #ARGV[3], {}
  local rings = 2 * n
  local heard = redis.call('PUBSUB', ARGV[1] == 'PUBLISH' and 'NUMSUB' or 'SHARDNUMSUB', unpack(KEYS, 1, n))
  for i = 1, n do
    local at, ring = 4 * i, nil
    if ARGV[at + 3] ~= '' then rings = rings + 1; ring = KEYS[rings] end
    local ok, answer = pcall(append, KEYS[i], KEYS[n + i], ring, ARGV[at], ARGV[at + 1], ARGV[at + 2], ARGV[at + 3])
    if not ok then answer = {'failed', answer.err or answer} end
    if answer == 0 and heard[2 * i] > ARGV[3]:byte(i) - 48 then redis.pcall(ARGV[1], KEYS[i], ARGV[2] .. ARGV[at]) end
    answers[i] = answer
  end
  return answers`);

/** KEYS: the log. */
export const READ_HEAD = withoutIndents(`${HEAD} return head(KEYS[1])`);

/** KEYS: the log, its snapshots. ARGV: seq, JSON. One that comes after its table was removed is dropped. */
export const SAVE_SNAPSHOT = withoutIndents(`${HEAD}
  if head(KEYS[1]) < tonumber(ARGV[1]) then return end
  redis.call('ZREMRANGEBYSCORE', KEYS[2], ARGV[1], ARGV[1])
  redis.call('ZADD', KEYS[2], ARGV[1], ARGV[1] .. ' ' .. ARGV[2])`);

/** Every step of an arrival has KEYS: its log, command index and snapshots; and ARGV[1]: the entries so far. */
const STILL_WHOLE = `
  if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 'lapsed' end
  if ARGV[1] ~= '0' and redis.call('EXISTS', KEYS[2]) == 0 then return 'lapsed' end`;
const KEEP = `for i = 1, 3 do redis.call('PEXPIRE', KEYS[i], ARGV[2]) end`;

/** ARGV: …, how long to keep it, then each entry's seq, command key and JSON. */
export const ARRIVE_ENTRIES = withoutIndents(`${STILL_WHOLE}
  for at = 3, #ARGV, 3 do
    redis.call('XADD', KEYS[1], ARGV[at] .. '-0', 'entry', ARGV[at + 2])
    redis.call('HSETNX', KEYS[2], ARGV[at + 1], ARGV[at])
  end
  ${KEEP}`);

/** ARGV: …, how long to keep it, seq, JSON. */
export const ARRIVE_SNAPSHOT = withoutIndents(`${STILL_WHOLE}
  redis.call('ZADD', KEYS[3], ARGV[3], ARGV[3] .. ' ' .. ARGV[4])
  ${KEEP}`);

/** KEYS: …, the table's own three, its key ring. ARGV: …, the keys. */
export const COMMIT_ARRIVAL = withoutIndents(`${CHANGE_KEYS}
  if redis.call('EXISTS', KEYS[4]) == 1 then return 'exists' end
  ${STILL_WHOLE}
  redis.call('UNLINK', KEYS[5], KEYS[6], KEYS[7])
  changeKeys(KEYS[7], ARGV[2])
  for i = 1, 3 do
    if redis.call('PERSIST', KEYS[i]) == 1 then redis.call('RENAME', KEYS[i], KEYS[i + 3]) end
  end`);

/** KEYS: all of a table's. One command for each, so that the append-only file holds a transaction. */
export const REMOVE = `for _, key in ipairs(KEYS) do redis.call('UNLINK', key) end`;

/** KEYS: the counter. ARGV: amount, window. */
export const COUNT = withoutIndents(`
  local total = redis.call('INCRBY', KEYS[1], ARGV[1])
  if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
  return {total, redis.call('PTTL', KEYS[1])}`);

/** Redis turns away a script with this first line wherever it would turn away a write. */
export const WOULD_WRITE = '#!lua\nreturn 1';

export function evalOf(script: string, keys: string[], args: string[] = []): string[] {
  return ['EVAL', script, String(keys.length), ...keys, ...args];
}

/** Key changes as `changeKeys` takes them. */
export function encodeKeys(changes: Record<string, object | null>): string {
  const texts = Object.entries(changes).map(([holder, key]) => [holder, key ? JSON.stringify(key) : '']);
  return JSON.stringify(Object.fromEntries(texts));
}
