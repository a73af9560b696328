// A seat's key travels in a link's fragment, which browsers send to no server.
const KEY_IN_FRAGMENT = /^#seat=([\w-]{22,64})$/;

export function seatLink(invite: string, key: string): string {
  return `${invite}#seat=${key}`;
}

/** The key that this page was opened with. It is wiped, or the address would be shared with it. */
export function takeLinkedKey(): string | undefined {
  const key = KEY_IN_FRAGMENT.exec(location.hash)?.[1];
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  return key;
}
