import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { backlogOf, sendNews } from './outlet.ts';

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
  sendNews(socket, ['chat', 'pão'], true);
  socket.emit('chat', 'sent');
  socket.emit('chat', 'waiting');
  sendNews(socket, ['chat', long]);
  socket.emit('done');
  await once(client, 'done');
  expect(heard).toEqual(['pão', 'sent', 'waiting', long]);
});

test('news passes Engine.IO by, until the client falls behind', async () => {
  const { socket } = await connect('websocket');
  let packets = 0;
  socket.conn.on('packetCreate', () => packets++);
  await new Promise((resolve) => socket.conn.write('2["ready"]', {}, resolve));
  packets = 0;
  sendNews(socket, ['chat', 'pão']);
  expect(packets).toBe(0);
  // The client shares this thread, so it reads nothing meanwhile.
  const news = ['chat', 'x'.repeat(100_000)];
  for (let count = 0; count < 300; count++) sendNews(socket, news);
  expect(backlogOf(socket.conn)).toBeGreaterThan(0);
});
