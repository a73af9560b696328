import type { ClientEvents, ServerEvents } from '@forca/protocol';
import { Manager, type Socket } from 'socket.io-client';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

/** How long one try to connect may take. */
const OPEN_TIMEOUT_MS = 4000;

/** Polling comes second because it must stay with one server, which a balancer may not see to. */
const WEBSOCKET_FIRST = ['websocket', 'polling'];
const POLLING_FIRST = ['polling', 'websocket'];

/**
 * Opens the transport to a room, and says nothing on it yet. One that is opened while a name is
 * being typed spares its `RoomClient` the handshakes. Left idle, it is closed by the server and
 * stays closed until a client takes it.
 */
export function openSocket(base: string, code: string): RoomSocket {
  const { origin, pathname } = new URL(base);
  const manager = new Manager(origin, {
    path: `${pathname}socket.io`,
    query: { room: code },
    transports: WEBSOCKET_FIRST,
    timeout: OPEN_TIMEOUT_MS,
    tryAllTransports: true,
    autoConnect: false,
    reconnection: false,
  });
  // Some filters never answer an upgrade, and `tryAllTransports` moves on only after an error.
  manager.on('error', ({ message }) => {
    if (message === 'timeout') manager.opts.transports = POLLING_FIRST;
  });
  manager.on('open', () => (manager.opts.transports = WEBSOCKET_FIRST));
  return manager.open().socket('/');
}
