// A seat's key travels in a link's fragment, which browsers send to no server.
const KEY_IN_FRAGMENT = /#seat=([\w-]{22,64})/;

export function seatLink(invite: string, key: string): string {
  return `${invite}#seat=${key}`;
}

/** The key in a seat's private link. Undefined for a plain invite. */
export function linkedKey(link: string): string | undefined {
  return KEY_IN_FRAGMENT.exec(link)?.[1];
}
