// Socket.IO's layers are a large part of what it costs to tell a room of a guess.
// So news is framed once, and written straight to each WebSocket that has nothing else to send.
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import * as ws from 'ws';
import type { News } from '../rooms/audience.ts';

/** Engine.IO's "message", then Socket.IO's "event". */
const EVENT = '42';
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** Exported by ws, and used this way by Socket.IO's adapter, but missing from its types. */
const { Sender } = ws as unknown as {
  Sender: { frame(data: Buffer, options: typeof TEXT_FRAME): Buffer[] };
};

/** What Engine.IO's WebSocket transport holds. Without it, news takes the ordinary way. */
interface WebSocketTransport {
  writable: boolean;
  socket?: { readyState: number; _socket?: Duplex };
}

function frameOf(news: News): Buffer {
  return Buffer.concat(Sender.frame(Buffer.from(EVENT + JSON.stringify(news)), TEXT_FRAME));
}

/** The same news goes to one viewer after another. */
let latest: { news: News; frame: Buffer } | undefined;

/** The socket's stream, if writing to it now overtakes nothing and piles nothing up. */
function idleStream(socket: Pick<Socket, 'conn'>): Duplex | undefined {
  const { writable, socket: webSocket } = socket.conn.transport as unknown as WebSocketTransport;
  const stream =
    writable && webSocket?.readyState === ws.WebSocket.OPEN ? webSocket._socket : undefined;
  return stream?.writableLength === 0 ? stream : undefined;
}

function uncork(stream: Duplex): void {
  stream.uncork();
}

/** With `answerFollows`, the news waits to share one system call with that answer. */
export function sendNews(socket: Socket, news: News, answerFollows: boolean): void {
  const stream = idleStream(socket);
  if (!stream) return void socket.emit(news[0], news[1]);
  if (latest?.news !== news) latest = { news, frame: frameOf(news) };
  if (answerFollows) {
    stream.cork();
    process.nextTick(uncork, stream);
  }
  stream.write(latest.frame);
}
