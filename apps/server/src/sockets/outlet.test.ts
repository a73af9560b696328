import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { sendNews } from './outlet.ts';

async function connect(transport) {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  await once(http, 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: [transport] });
  onTestFinished(() => (client.disconnect(), server.close()));
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  return { socket, client };
}

test.each(['websocket', 'polling'])('news keeps its place among events over %s', async (name) => {
  const { socket, client } = await connect(name);
  const heard = [];
  const long = 'é'.repeat(40_000);
  client.on('chat', (text) => heard.push(text));
  sendNews(socket, ['chat', 'pão']);
  socket.emit('chat', 'between');
  sendNews(socket, ['chat', long]);
  socket.emit('done');
  await once(client, 'done');
  expect(heard).toEqual(['pão', 'between', long]);
});
