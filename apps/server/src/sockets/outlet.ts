// What Socket.IO's adapter does for a broadcast, with less work: the caller has the sockets, and a
// WebSocket frame that is made once goes straight to each connection that has nothing else waiting.
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import * as ws from 'ws';
import type { News } from '../rooms/audience.ts';

const ENGINE_IO_MESSAGE = '4';
const SOCKET_IO_EVENT = '2';
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** Exported by ws, but missing from its types. */
const { Sender } = ws as unknown as {
  Sender: { frame(data: Buffer, options: typeof TEXT_FRAME): Buffer[] };
};

/** What Engine.IO and ws keep private. Long polling has no `socket`. */
interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: { readyState: number; _socket?: Duplex } };
}

interface Encoded {
  news: News;
  packet: string;
  frame: Buffer;
}

function encode(news: News): Encoded {
  const packet = SOCKET_IO_EVENT + JSON.stringify(news);
  const frame = Buffer.concat(Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), TEXT_FRAME));
  return { news, packet, frame };
}

/** Messages that wait because the client has not taken the earlier ones. */
export function backlogOf(conn: Socket['conn']): number {
  return (conn as unknown as Insides).writeBuffer.length;
}

/** The stream under a WebSocket, if a frame written to it now would keep its place in the order. */
function freeStreamOf(conn: Socket['conn']): Duplex | undefined {
  const { socket } = (conn as unknown as Insides).transport;
  if (socket?.readyState !== ws.WebSocket.OPEN || backlogOf(conn) > 0) return undefined;
  return socket._socket?.writableNeedDrain ? undefined : socket._socket;
}

function uncork(stream: Duplex): void {
  stream.uncork();
}

/** The same news goes to one viewer after another. */
let latest: Encoded | undefined;

/** If an answer is about to follow, the two share one write to the network. */
export function sendNews({ conn }: Socket, news: News, answerFollows = false): void {
  if (latest?.news !== news) latest = encode(news);
  const stream = freeStreamOf(conn);
  if (!stream) return void conn.write(latest.packet);
  if (answerFollows) {
    stream.cork();
    process.nextTick(uncork, stream);
  }
  stream.write(latest.frame);
}
