// The floor: Socket.IO as Forca sets it up, passing each message on to its room and acknowledging it.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { SOCKET_OPTIONS } from '../../../apps/server/src/sockets/options.ts';
import { announce } from './announce.ts';

const http = createServer();
const io = new Server(http, SOCKET_OPTIONS);

io.on('connection', (socket) => {
  const room = String(socket.handshake.query.room);
  void socket.join(room);
  socket.on('command', (command: unknown, answer: (ack: object) => void) => {
    io.to(room).emit('update', command);
    answer({ ok: true });
  });
});

http.listen(0, '127.0.0.1', () => announce(http));
