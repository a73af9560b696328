import { linkedKey } from '@forca/protocol';

/** The key that this page was opened with. It is wiped, or the address would be shared with it. */
export function takeLinkedKey(): string | undefined {
  const key = linkedKey(location.hash);
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  return key;
}
