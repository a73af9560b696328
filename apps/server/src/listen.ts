import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, OperatorError } from './operator-error.ts';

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
