import { createServer } from 'node:http';
import { LIMITS } from '@forca/engine';
import { loadWordFilter } from '@forca/words/offensive';
import type { SolverThread } from '@forca/words/solver';
import type { SpellChecker } from '@forca/words/spelling';
import { Wiktionary } from '@forca/words/wiktionary';
import { repeat, type Clock } from './clock.ts';
import { createApp } from './http/app.ts';
import { lessonArchive } from './lessons/live-games.ts';
import { LessonDocuments } from './lessons/repository.ts';
import { createLessons } from './lessons/lessons.ts';
import { linksTo, listen, trackConnections, type Links } from './listen.ts';
import { AddressLimits } from './rate-limits.ts';
import { RoomDocuments } from './rooms/documents.ts';
import { archiveRounds } from './rooms/jobs/archive.ts';
import { botJobs } from './rooms/jobs/bot.ts';
import { WordDealer } from './rooms/jobs/deal.ts';
import { Rooms } from './rooms/rooms.ts';
import { SecretChecks } from './rooms/secret-checks.ts';
import { createSocketServer, senderOver, serveRooms } from './sockets/server.ts';
import { attachWithLimits } from './sockets/traffic.ts';
import { Leases, RENEWAL_MS } from './store/leases.ts';
import { closedWhileRestoring, refuseUnfinishedRestore } from './store/restore.ts';
import { shortenLives } from './store/retention.ts';
import type { Store } from './store/store.ts';

export interface ServerOptions {
  /** The caller opens and closes these three. */
  store: Store;
  spelling: SpellChecker;
  solver: SolverThread;
  clock: Clock;
  onError(this: void, error: unknown): void;
  port: number;
  host?: string;
  /** With a slash at both ends. */
  basePath: string;
  /** Ending in a slash. */
  publicUrl: string | null;
  webFolder: string;
  trustProxy: boolean;
  /** Hears what the operator should change. */
  onWarning?(this: void, message: string): void;
  rateLimit: boolean;
  metrics: boolean;
  /** How long to go on serving those who are here, after `/readyz` starts to fail. */
  drainMs: number;
  wiktionary?: { contact: string; baseUrl: string };
  /** Asked of whoever makes a room, challenge or lesson. */
  createPassword?: string;
  /** Without one there are no admin routes. */
  adminToken?: string;
  familyFilter?: boolean;
  retentionDays?: number;
  contact?: string;
  /** Sources, as a content security policy writes them. */
  frameAncestors?: string[];
}

export interface RunningServer {
  links: Links;
  rooms: Rooms;
  /** Answers the commands in hand, then hangs up, so that clients go on with another server. */
  close(): Promise<void>;
}

/** Puts the parts together and listens. @throws OperatorError when it cannot. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    store,
    clock,
    spelling,
    basePath,
    publicUrl,
    retentionDays,
    familyFilter = false,
  } = options;
  const metrics = options.metrics ? new (await import('./metrics.ts')).Metrics() : undefined;
  const onError = (error: unknown): void => {
    metrics?.countFault();
    options.onError(error);
  };
  const succeeds = (work: Promise<void>): Promise<boolean> =>
    work.then(
      () => true,
      (error: unknown) => (onError(error), false),
    );

  const wiktionary =
    options.wiktionary &&
    new Wiktionary({ ...options.wiktionary, spelling, now: () => clock.now() });
  await refuseUnfinishedRestore(store);
  const storage = { store: closedWhileRestoring(store), clock, retentionDays, onError };
  await shortenLives(storage);
  const documents = new RoomDocuments(storage);
  const lessonDocuments = new LessonDocuments(storage);
  const filter = await loadWordFilter();
  const leases = new Leases(storage);
  const io = createSocketServer(basePath);
  const secretChecks = new SecretChecks(options);
  const dealer = new WordDealer({ lists: documents.lists, secretChecks, wiktionary, onError });
  const archives = [documents.addToHistory.bind(documents), lessonArchive(lessonDocuments, clock)];
  const rooms = new Rooms({
    documents,
    leases,
    clock,
    filter,
    alwaysFilter: familyFilter,
    rateLimit: options.rateLimit,
    send: senderOver(io),
    followUp: (room) => dealer.atOnce(room),
    jobSources: [
      (room, code) => dealer.jobs(room, code),
      botJobs(options.solver),
      archiveRounds(archives),
    ],
    onError,
  });

  let closing = false;
  let renewal: Promise<boolean> | undefined;
  const renewLease = (): Promise<boolean> =>
    (renewal ??= succeeds(leases.renew()).finally(() => (renewal = undefined)));
  const services = {
    ...options,
    storage,
    secretChecks,
    rooms,
    documents,
    metrics,
    onError,
    isDraining: () => closing,
    lessons: createLessons({
      documents: lessonDocuments,
      roomDocuments: documents,
      rooms,
      filter,
      clock,
      rateLimit: options.rateLimit,
      onError,
    }),
    addressLimits: new AddressLimits(options),
  };
  const http = createServer(
    createApp({
      ...services,
      site: () => ({
        publicUrl,
        networkUrl: links.network[0] ?? null,
        wiktionary: !!wiktionary,
        familyFilter,
        retentionDays: retentionDays ?? null,
        contact: options.contact ?? null,
      }),
      isReady: async () => !closing && (await renewLease()),
    }),
  );
  http.setTimeout(LIMITS.stalledRequestMs);
  serveRooms(io, services);
  metrics?.gauge('forca_rooms', 'Rooms in memory', () => rooms.liveCount);
  metrics?.gauge('forca_connections', 'Open sockets', () => io.sockets.sockets.size);

  const closeConnections = trackConnections(http);
  await renewLease();
  const links = linksTo(await listen(http, options.port, options.host), basePath);
  attachWithLimits(io, http, services);
  const stopRenewing = repeat(clock, RENEWAL_MS, renewLease);
  const stopReviewing = repeat(clock, RENEWAL_MS, () => succeeds(rooms.review()));

  async function close(): Promise<void> {
    closing = true;
    if (options.drainMs > 0)
      await new Promise<void>((resolve) => clock.after(options.drainMs, resolve));
    stopReviewing();
    await rooms.close();
    await closeConnections(io.close());
    stopRenewing();
    await succeeds(leases.release());
  }

  return { links, rooms, close };
}
