import { LIMITS, refuse, type Refusal } from '@forca/engine';
import type { ErrorCode, ServerEvents } from '@forca/protocol';
import { Server } from 'socket.io';
import { errorBody } from '../error-body.ts';
import { admit, type AdmissionServices } from './admission.ts';
import type { Connection, RoomSocket } from './connection.ts';
import { SOCKET_OPTIONS } from './options.ts';
import { backlogOf } from './outlet.ts';

export type SocketServer = Server<Record<string, (...input: unknown[]) => void>, ServerEvents>;

export function createSocketServer(basePath: string): SocketServer {
  return new Server({ ...SOCKET_OPTIONS, path: `${basePath}socket.io` });
}

function connectError(refusal: Refusal<ErrorCode>): Error {
  const data = errorBody(refusal);
  return Object.assign(new Error(data.message), { data });
}

/** A client that answers pings without reading them would have its messages kept for ever. */
function dropIfNotReading(this: RoomSocket['conn']): void {
  if (backlogOf(this) > LIMITS.unreadMessages) this.close(true);
}

export function serveRooms(io: SocketServer, services: AdmissionServices): void {
  const knocked = new WeakSet<object>();

  io.use((socket, next) => {
    // One transport gets one socket, or it could multiply its allowance.
    if (knocked.has(socket.conn)) return next(connectError(refuse('bad-message', 'connect')));
    knocked.add(socket.conn);
    void admit(socket, services).then((admitted) => {
      if (admitted.ok) socket.data = admitted.value;
      next(admitted.ok ? undefined : connectError(admitted));
    });
  });

  io.on('connection', (socket) => {
    socket.conn.on('heartbeat', dropIfNotReading);
    (socket.data as Connection).start();
  });
}
