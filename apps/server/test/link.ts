import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export const CUTS = [
  'before the server has it',
  'before the acknowledgement',
  'after the acknowledgement',
];

const LOSS = 'an update';

/** Homework's acknowledgement, or Socket.IO's in a frame from the server. Those are not masked. */
const ACK = /(43\d+\[|"ack":)\{"ok"/;

const UPGRADE = /^upgrade: websocket/im;

/** One player's network: a balancer that takes the servers in turn, and a wire that can be cut. */
export async function openLink(ports) {
  let turn = 0;
  let cut;
  const sockets = new Set();
  const listener = createServer((client) => {
    if (link.down) return client.destroy();
    const server = connect(ports[turn++ % ports.length], '127.0.0.1');
    const sever = () => [client, server].forEach((socket) => socket.destroy());
    for (const socket of [client, server]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', sever).on('close', () => (sockets.delete(socket), sever()));
    }
    const cutsNow = (kind) => {
      if (cut?.kind !== kind) return false;
      cut.done();
      cut = undefined;
      return true;
    };
    client.on('data', (chunk) => {
      if (link.swallowsUpgrades && UPGRADE.test(chunk.toString('latin1'))) return;
      if (cutsNow(CUTS[0])) sever();
      else server.write(chunk);
    });
    server.on('data', (chunk) => {
      const acknowledges = ACK.test(chunk.toString('latin1'));
      if (chunk.includes('42["update"') && cutsNow(LOSS)) return;
      if (acknowledges && cutsNow(CUTS[1])) sever();
      else if (acknowledges && cutsNow(CUTS[2])) client.end(chunk);
      else client.write(chunk);
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const link = {
    base: `http://127.0.0.1:${listener.address().port}/`,
    /** Turns new connections away. */
    down: false,
    /** Leaves each WebSocket upgrade unanswered, as some schools' filters do. */
    swallowsUpgrades: false,
    /** Resolves when the wire has been cut, at the player's next command. */
    cut: (kind) => new Promise((done) => (cut = { kind, done })),
    loseUpdate: () => link.cut(LOSS),
    sever: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      listener.close();
      link.sever();
    },
  };
  return link;
}
