// Socket.IO's layers are a large part of what it costs to tell a room of a guess.
// So news is framed once, and written straight to each WebSocket that has nothing else to send.
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { News } from '../rooms/audience.ts';

/** Engine.IO's "message", then Socket.IO's "event". */
const EVENT = '42';
const FINAL_TEXT_FRAME = 0x81;
const OPEN = 1;

/** What Engine.IO's WebSocket transport holds. Without it, news takes the ordinary way. */
interface WebSocketTransport {
  writable: boolean;
  socket?: { readyState: number; _socket?: Duplex };
}

/** RFC 6455, section 5.2. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = length < 126 ? 0 : length < 2 ** 16 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = lengthBytes === 0 ? length : lengthBytes === 2 ? 126 : 127;
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, 2 + lengthBytes);
  return frame;
}

/** The same news goes to one viewer after another. */
let latest: { news: News; frame: Buffer } | undefined;

/** The socket's stream, if writing to it now overtakes nothing and piles nothing up. */
function idleStream(socket: Pick<Socket, 'conn'>): Duplex | undefined {
  const { writable, socket: webSocket } = socket.conn.transport as unknown as WebSocketTransport;
  const stream = writable && webSocket?.readyState === OPEN ? webSocket._socket : undefined;
  return stream?.writableLength === 0 ? stream : undefined;
}

function uncork(stream: Duplex): void {
  stream.uncork();
}

/** With `answerFollows`, the news waits to share one system call with that answer. */
export function sendNews(socket: Socket, news: News, answerFollows: boolean): void {
  const stream = idleStream(socket);
  if (!stream) return void socket.emit(news[0], news[1]);
  if (latest?.news !== news) latest = { news, frame: frameOf(EVENT + JSON.stringify(news)) };
  if (answerFollows) {
    stream.cork();
    process.nextTick(uncork, stream);
  }
  stream.write(latest.frame);
}
