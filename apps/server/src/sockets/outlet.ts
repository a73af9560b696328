// What Socket.IO's adapter does for a broadcast, without looking up rooms: the caller has the sockets.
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

interface Encoded {
  news: News;
  packet: string;
  options: { compress: boolean; wsPreEncodedFrame: Buffer[] };
}

function encode(news: News): Encoded {
  const packet = SOCKET_IO_EVENT + JSON.stringify(news);
  const wsPreEncodedFrame = Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), TEXT_FRAME);
  return { news, packet, options: { compress: false, wsPreEncodedFrame } };
}

/** The same news goes to one viewer after another. */
let latest: Encoded | undefined;

export function sendNews(socket: Socket, news: News): void {
  if (latest?.news !== news) latest = encode(news);
  socket.conn.write(latest.packet, latest.options);
}
