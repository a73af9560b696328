import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { codeOf, OperatorError } from './operator-error.ts';

/** How long requests and goodbyes in hand get to finish when the server stops. */
const LAST_CALL_MS = 1000;

/** With no host it listens on every interface. */
export async function listen(server: Server, port: number, host?: string): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const code = codeOf(error);
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
    };
    throw new OperatorError(causes[code] ?? `Cannot listen on ${host} (${code}). Check --host.`);
  }
}

/**
 * Gives a function that waits for the server's closing, and cuts the connections that hold it up.
 * Node's own `closeAllConnections` leaves WebSockets out, and a silent one lingers for 30 s.
 */
export function prepareToHangUp(server: Server): (closing: Promise<void>) => Promise<void> {
  const sockets = new Set<Socket>();
  function forget(this: Socket): void {
    sockets.delete(this);
  }
  server.on('connection', (socket) => sockets.add(socket.on('close', forget)));
  return async (closing) => {
    const lastCall = setTimeout(() => sockets.forEach((socket) => socket.destroy()), LAST_CALL_MS);
    await closing;
    clearTimeout(lastCall);
  };
}
