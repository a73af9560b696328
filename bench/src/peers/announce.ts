import type { AddressInfo, Server } from 'node:net';

/** Prints a listening server's address, which is how the driver finds it. */
export function announce(server: Server): void {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
