import { CODE_CHARACTERS, CODE_LENGTH, parseRoomCode } from '@forca/protocol';
import type { DeletedItem, ErrorBody, ErrorCode, StoredItem } from '@forca/protocol';
import { fail, printable } from '../terminal/printable.ts';

export interface AdminFlags {
  /** Ending in a slash. */
  url: string;
  adminToken: string;
}

const REFUSALS: Partial<Record<ErrorCode, string>> = {
  'password-needed': 'The server has another admin token. Check --admin-token.',
  'rate-limited': 'Too many wrong tokens came from this address. Wait a minute.',
  'not-found': 'The server was started without --admin-token, or --url lacks its base path.',
  'room-not-found': 'No room, challenge or lesson has this code.',
};

/** Gives the server's answer, or says why there is none. */
async function ask<Answer>(
  { url, adminToken }: AdminFlags,
  method: string,
  path: string,
): Promise<Answer | void> {
  let response: Response;
  try {
    const headers = { authorization: `Bearer ${adminToken}` };
    response = await fetch(`${url}api/admin/${path}`, { method, headers, redirect: 'error' });
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return fail(`Cannot reach ${url} (${code ?? message}). Start the server, or check --url.`);
  }
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body) return body as Answer;
  const { code, message } = (body ?? {}) as Partial<ErrorBody>;
  if (!code) return fail(`No Forca server answered at ${url} (${response.status}). Check --url.`);
  fail(REFUSALS[code] ?? `${message}.`);
}

/** Each unit with how many of the smallest it holds, the largest first. */
type Units = [name: string, size: number][];

const TIMES: Units = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
];
const SIZES: Units = [
  ['MB', 1024 ** 2],
  ['KB', 1024],
  ['B', 1],
];

function inUnits(amount: number, units: Units): string {
  const [name, size] = units.find(([, size]) => amount >= size || size === 1) ?? ['', 1];
  return `${Math.floor(amount / size)} ${name}`;
}

/** The title comes last, since only it has characters of unknown width. */
function tableOf(items: StoredItem[]): string[] {
  const rows = items.map(({ kind, code, ageSeconds, bytes, people, title, unreadable }) => [
    kind,
    code,
    inUnits(ageSeconds, TIMES),
    inUnits(bytes, SIZES),
    unreadable ?? String(people),
    title ?? '',
  ]);
  return [['KIND', 'CODE', 'AGE', 'SIZE', 'PEOPLE', 'TITLE OR HOST'], ...rows].map(
    ([kind = '', code = '', age = '', size = '', people = '', title]) =>
      [kind.padEnd(9), code.padEnd(6), age.padStart(6), size.padStart(7), people.padStart(7), title]
        .join('  ')
        .trimEnd(),
  );
}

export async function list(flags: AdminFlags, json: boolean): Promise<void> {
  const answer = await ask<{ items: StoredItem[] }>(flags, 'GET', 'stored');
  if (!answer) return;
  const { items } = answer;
  if (json) console.log(printable(JSON.stringify(items)));
  else if (items.length === 0) console.log('Nothing is stored.');
  else console.log(tableOf(items).map(printable).join('\n'));
}

export async function remove(flags: AdminFlags, typed: string): Promise<void> {
  const code = parseRoomCode(/\/l\/(\w+)/.exec(typed)?.[1] ?? typed);
  if (!code)
    return fail(`That is no code or link. A code has ${CODE_LENGTH} of ${CODE_CHARACTERS}.`);
  const deleted = await ask<DeletedItem>(flags, 'DELETE', `stored/${code}`);
  if (deleted) console.log(printable(`Deleted the ${deleted.kind} ${deleted.code}.`));
}
