import { accept, isBanned, refuse, type Result } from '@forca/engine';
import { parseRoomCode, PROTOCOL_VERSION, type ErrorCode } from '@forca/protocol';
import { authSchema, parseMessage } from '@forca/protocol/schemas';
import type { AddressLimits } from '../address-limits.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { hashKey } from '../tokens.ts';
import { Connection, type ConnectionServices, type RoomSocket } from './connection.ts';

export interface AdmissionServices extends ConnectionServices {
  rooms: Rooms;
  addressLimits: AddressLimits;
  isDraining(): boolean;
}

/** Seats a new socket in the room that it names, for as long as its transport stays open. */
export async function admit(
  socket: RoomSocket,
  services: AdmissionServices,
): Promise<Result<Connection, ErrorCode>> {
  if (services.isDraining()) return refuse('retry');
  const { query, auth: claimed } = socket.handshake;
  if (claimed.protocol !== PROTOCOL_VERSION) return refuse('bad-protocol');
  const auth = parseMessage(authSchema, claimed);
  if (!auth.ok) return auth;
  const { key, name, watch } = auth.value;
  const keyHash = watch ? null : hashKey(key);
  const named = typeof query.room === 'string' ? parseRoomCode(query.room) : undefined;

  return services.addressLimits.lookUp(socket.request, named, async (code) => {
    const visit = services.rooms.visit(code, keyHash, name);
    const connection = new Connection(socket, visit.room, keyHash, services);
    const end = (): void => {
      visit.room.audience.remove(connection);
      visit.end();
    };
    // A transport that closes before the socket is admitted raises no `disconnect`.
    socket.conn.once('close', end);
    socket.once('disconnect', end);
    let ack = await visit.admitted;
    const { room } = visit.room.queue;
    if (watch && room && isBanned(room, hashKey(key))) ack = refuse('banned');
    if (!ack.ok || socket.conn.readyState !== 'open') end();
    return ack.ok ? accept(connection) : ack;
  });
}
