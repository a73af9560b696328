import { linkedKey, parseRoomCode } from '@forca/protocol';

export interface RoomLink {
  /** The server's address with its base path, ending in a slash. */
  base: string;
  code: string;
  /** Only a seat's private link has one. */
  key?: string;
}

/** Greedy, since a base path may itself hold `/r/`. */
const ROOM_PATH = /^(.*\/)r\/([^/]+)(?:\/screen|\/watch)?\/?$/i;

/** Reads an invite. Without a scheme it is plain HTTP, as on a classroom's network. */
export function parseLink(text: string): RoomLink | undefined {
  const typed = text.trim();
  const url = URL.parse(/^[a-z]+:\/\//i.test(typed) ? typed : `http://${typed}`);
  if (!url || !['http:', 'https:'].includes(url.protocol) || typed.startsWith('/'))
    return undefined;
  const [, basePath, typedCode = ''] = ROOM_PATH.exec(url.pathname) ?? [];
  const code = parseRoomCode(typedCode.replaceAll('%20', ' '));
  if (code === undefined) return undefined;
  return { base: `${url.origin}${basePath}`, code, key: linkedKey(url.hash) };
}

export function formatLink({ base, code }: RoomLink): string {
  return `${base}r/${code}`;
}
