// A document as a Redis hash, and the script that writes and announces it.
//
// Without a stamp, its fields are `version` and `body`. With one, `body` holds only the stamp,
// `copy` the document as it was at `copyVersion`, and each later version's number its patch.
import { replay, unreadable } from '../patches.ts';
import type { Change, Stored } from '../store.ts';

/**
 * A release that knows no patches reads `body` alone. It finds a format that it refuses, so it
 * never builds on the copy. If it writes `body`, the stamp is gone and the other fields are ignored.
 */
const [BEFORE_STAMP, AFTER_STAMP] = ['{"format":999,"stamp":"', '"}'];

/** The write and its announcement are one step, so announcements come in the order of versions. */
export const WRITE = `
local key = KEYS[1]
local over, expiresAt, database, writer, baseStamp, stamp, patch, whole = unpack(ARGV)
local function bodyOf(stamp) return '${BEFORE_STAMP}' .. stamp .. '${AFTER_STAMP}' end

local version = tonumber(redis.call('HGET', key, 'version')) or 0
if version ~= tonumber(over) then return 0 end
if baseStamp ~= '' and redis.call('HGET', key, 'body') ~= bodyOf(baseStamp) then return 0 end
version = version + 1

if not whole then
  redis.call('HSET', key, 'version', version, 'body', bodyOf(stamp), version, patch)
else
  local kept = { version = true, body = true, copy = stamp ~= '', copyVersion = stamp ~= '' }
  -- Set first: a Redis that is out of memory refuses only a script's first write, and no deletion.
  if stamp == '' then
    redis.call('HSET', key, 'version', version, 'body', whole)
  else
    redis.call('HSET', key, 'version', version, 'body', bodyOf(stamp), 'copyVersion', version, 'copy', whole)
  end
  for _, field in ipairs(redis.call('HKEYS', key)) do
    if not kept[field] then redis.call('HDEL', key, field) end
  end
end
redis.call('PEXPIREAT', key, expiresAt)

-- A lone listener is nearly always the writer. Any other reads for itself when it gets no patch.
local channel = '{' .. key .. '}' .. database
local alone = patch == '' or redis.pcall('PUBSUB', 'SHARDNUMSUB', channel)[2] == 1
local words = alone and { writer } or { writer, version, 'patch', baseStamp, stamp, patch }
redis.call('SPUBLISH', channel, table.concat(words, ' '))
return 1`;

/** Earlier releases announce `WRITER VERSION BODY`. The word "patch" keeps either from misreading. */
const ANNOUNCEMENT = /^\S+ (\d+) patch (\S+) (\S+) (.+)$/s;

/** Undefined for an announcement that has no patch. */
export function changeIn(message: string): Change | undefined {
  const [, version, baseStamp = '', stamp = '', patch] = ANNOUNCEMENT.exec(message) ?? [];
  return patch ? { version: Number(version), baseStamp, stamp, patch } : undefined;
}

export function stampIn(body: string): string | undefined {
  const isStamp = body.startsWith(BEFORE_STAMP) && body.endsWith(AFTER_STAMP);
  return isStamp ? body.slice(BEFORE_STAMP.length, -AFTER_STAMP.length) : undefined;
}

/** A hash that is not whole is given a body that no schema takes. */
export function documentIn(fields: Partial<Record<string, string>>): Stored {
  const { body, copy, copyVersion } = fields;
  const version = Number(fields.version);
  const remains = (): string => unreadable(...Object.values(fields));
  if (body === undefined || !(version > 0)) return { version: 1, body: remains() };
  const stamp = stampIn(body);
  if (stamp === undefined) return { version, body };
  const patches = Object.entries(fields)
    .flatMap(([field, patch = '']) =>
      /^\d+$/.test(field) ? { version: Number(field), patch } : [],
    )
    .sort((one, other) => one.version - other.version);
  const whole = copy === undefined ? undefined : { version: Number(copyVersion), body: copy };
  return { version, stamp, body: replay(whole, patches, version) ?? remains() };
}
