import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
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

test('news of any length reaches an idle WebSocket without Socket.IO’s layers', async () => {
  const { socket, client } = await connect('websocket');
  const emit = vi.spyOn(socket, 'emit');
  const envelope = '42["chat","é"]'.length + 1;
  for (const bytes of [20, 125, 126, 65_535, 65_536]) {
    const text = 'é' + 'x'.repeat(bytes - envelope);
    sendNews(socket, ['chat', text], bytes % 2 === 0);
    expect(await once(client, 'chat')).toEqual([text]);
  }
  expect(emit).not.toHaveBeenCalled();
});

test.each(['websocket', 'polling'])(
  'behind other events, news takes the ordinary way over %s',
  async (name) => {
    const { socket, client } = await connect(name);
    const emit = vi.spyOn(socket, 'emit');
    const heard = [];
    client.on('chat', (number) => heard.push(number));
    sendNews(socket, ['chat', 1], true);
    socket.emit('chat', 2);
    socket.emit('chat', 3);
    sendNews(socket, ['chat', 4], false);
    socket.emit('done');
    await once(client, 'done');
    expect(heard).toEqual([1, 2, 3, 4]);
    expect(emit).toHaveBeenCalledWith('chat', 4);
  },
);
