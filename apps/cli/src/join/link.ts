import { parseRoomCode } from '@forca/protocol';

export interface RoomLink {
  /** The server's address with its base path, ending in a slash. */
  base: string;
  code: string;
}

/** Greedy, since a base path may itself hold `/r/`. */
const ROOM_PATH = /^(.*\/)r\/([^/]+)(?:\/screen)?\/?$/i;

/** Reads an invite. Without a scheme it is plain HTTP, as on a classroom's network. */
export function parseLink(text: string): RoomLink | undefined {
  const typed = text.trim();
  const url = URL.parse(/^[a-z]+:\/\//i.test(typed) ? typed : `http://${typed}`);
  if (!url || !['http:', 'https:'].includes(url.protocol) || typed.startsWith('/'))
    return undefined;
  const [, basePath, typedCode = ''] = ROOM_PATH.exec(url.pathname) ?? [];
  const code = parseRoomCode(typedCode.replaceAll('%20', ' '));
  return code === undefined ? undefined : { base: `${url.origin}${basePath}`, code };
}

export function formatLink({ base, code }: RoomLink): string {
  return `${base}r/${code}`;
}
