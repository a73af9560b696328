import { createServer } from 'node:http';
import { SpellChecker } from '@forca/words/spelling';
import { Wiktionary } from '@forca/words/wiktionary';
import type { Logger } from 'pino';
import { AddressLimits } from './address-limits.ts';
import { repeat, type Clock } from './clock.ts';
import { createApp } from './http/app.ts';
import { linksTo, type Links } from './links.ts';
import { listen } from './listen.ts';
import { faultReporter } from './log.ts';
import { dealer } from './rooms/dealer.ts';
import { RoomDocuments } from './rooms/documents.ts';
import { Rooms } from './rooms/rooms.ts';
import { createSocketServer, serveRooms } from './sockets/socket-server.ts';
import { Leases, RENEWAL_MS } from './store/leases.ts';
import type { Store } from './store/store.ts';

export interface ServerOptions {
  /** The caller opens and closes it. */
  store: Store;
  clock: Clock;
  log: Logger;
  port: number;
  host?: string;
  /** With a slash at both ends. */
  basePath: string;
  /** Ending in a slash. */
  publicUrl: string | null;
  webFolder: string;
  trustProxy: boolean;
  rateLimit: boolean;
  wiktionary?: { contact: string; baseUrl: string };
}

export interface RunningServer {
  links: Links;
  rooms: Rooms;
  /** Answers the commands in hand, then hangs up, so that clients go on with another server. */
  close(): Promise<void>;
}

/** Puts the parts together and listens. @throws StartupError when it cannot. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, clock, basePath, publicUrl } = options;
  const onError = faultReporter(options.log, clock);
  const succeeds = (work: Promise<void>): Promise<boolean> =>
    work.then(
      () => true,
      (error: unknown) => (onError(error), false),
    );

  const spelling = new SpellChecker({ onError });
  const wiktionary =
    options.wiktionary &&
    new Wiktionary({ ...options.wiktionary, spelling, now: () => clock.now() });
  const documents = new RoomDocuments(store, clock);
  const leases = new Leases(store, clock);
  const io = createSocketServer(basePath);
  const rooms = new Rooms({
    documents,
    leases,
    clock,
    deliver: (ids, update) => io.to(ids).emit('update', update),
    choreSources: [dealer({ lists: documents.lists, wiktionary })],
    onError,
  });

  let closing = false;
  let renewal: Promise<boolean> | undefined;
  const renewLease = (): Promise<boolean> =>
    (renewal ??= succeeds(leases.renew()).finally(() => (renewal = undefined)));
  const services = {
    ...options,
    rooms,
    documents,
    spelling,
    addressLimits: new AddressLimits(options),
  };
  const http = createServer(
    createApp({
      ...services,
      site: () => ({ publicUrl, networkUrl: links.network[0] ?? null, wiktionary: !!wiktionary }),
      isReady: async () => !closing && (await renewLease()),
      onError,
    }),
  );
  serveRooms(io, services);

  await renewLease();
  const links = linksTo(await listen(http, options.port, options.host), basePath);
  io.attach(http);
  const stopRenewing = repeat(clock, RENEWAL_MS, renewLease);
  const stopReviewing = repeat(clock, RENEWAL_MS, () => succeeds(rooms.review()));

  async function close(): Promise<void> {
    closing = true;
    stopReviewing();
    await rooms.close();
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    stopRenewing();
    await Promise.all([succeeds(leases.release()), spelling.close()]);
  }

  return { links, rooms, close };
}
