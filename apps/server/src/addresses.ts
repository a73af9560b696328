// Whom a request counts against.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** The 16-bit groups of a /64. One subscriber has all the addresses that share them. */
const NETWORK_GROUPS = 4;
/** Some proxies add the client's port, as in `192.0.2.1:80` or `[2001:db8::1]:80`. */
const WITH_PORT = /^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/;
const FORWARDING_HEADERS = ['x-forwarded-for', 'x-forwarded-proto', 'forwarded'];

const UNTRUSTED_PROXY =
  'A request came with forwarded headers, which are ignored. Behind a proxy or tunnel, all ' +
  'visitors now share the limits of one address. If nothing else can reach this server, start ' +
  'it with --trust-proxy.';

export interface AddressOptions {
  trustProxy: boolean;
  onWarning?(this: void, message: string): void;
}

function networkOf(text = ''): string | undefined {
  const bare = text.trim().replace(WITH_PORT, '$1$2');
  // Most requests have no forwarded address, and `isValid` refuses '' slowly, by catching an error.
  if (!bare || !ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  return 'parts' in address ? address.parts.slice(0, NETWORK_GROUPS).join(':') : address.toString();
}

export function addressReader({
  trustProxy,
  onWarning,
}: AddressOptions): (request: IncomingMessage) => string {
  let warned = false;
  // A socket that has closed no longer tells its address.
  const known = new WeakMap<IncomingMessage, string>();
  return (request) => {
    const { headers, socket } = request;
    if (!trustProxy && !warned && FORWARDING_HEADERS.some((name) => name in headers)) {
      warned = true;
      onWarning?.(UNTRUSTED_PROXY);
    }
    // The proxy adds the last forwarded address. Those before it are whatever the client claimed.
    const forwarded = trustProxy ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
    const address =
      known.get(request) ?? networkOf(forwarded.at(-1)) ?? networkOf(socket.remoteAddress) ?? '';
    known.set(request, address);
    return address;
  };
}
