// The protocol as its documentation gives it, with none of our client's care.
import { newSeatKey } from '@forca/client';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** Resolves at the snapshot, or with `refusal` at a `connect_error`. `heard` gathers every packet. */
export function connect({ base }, room, auth = {}, options = {}) {
  const url = new URL(base);
  const socket = io(url.origin, {
    path: `${url.pathname}socket.io`,
    query: { room },
    auth: { protocol: 1, key: newSeatKey(), ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const heard = [];
  socket.io.engine.on('data', (packet) => heard.push(packet));
  return new Promise((resolve) => {
    socket.once('connect_error', (error) => resolve({ socket, refusal: error.data ?? error }));
    socket.once('snapshot', (snapshot) =>
      resolve({
        socket,
        snapshot,
        heard,
        command: (command) => socket.emitWithAck('command', command),
        sync: () => socket.emitWithAck('sync'),
        next: (event) => new Promise((heardIt) => socket.once(event, heardIt)),
      }),
    );
  });
}
