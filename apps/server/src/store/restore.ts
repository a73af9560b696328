// No transaction spans a Redis cluster. So a restore first writes a marker and removes it last, and
// a store that holds the marker is served by nobody and counts as empty for the next restore.
import { DAY_MS, type Clock } from '../clock.ts';
import { codeOf, OperatorError } from '../operator-error.ts';
import { KINDS, kindOf } from './kinds.ts';
import type { Store } from './store.ts';

const MARKER = 'restore:unfinished';
const MARKER_LIFE_MS = 36_500 * DAY_MS;
/** Documents written together, which SQLite then commits at once. */
const BATCH = 200;

export interface SavedDocument {
  key: string;
  lifeMs: number;
  body: string;
}

export async function refuseUnfinishedRestore(store: Store): Promise<void> {
  if (!(await store.read(MARKER))) return;
  throw new OperatorError(
    'A restore into this store has not finished. If it was cut short, run forca restore again.',
  );
}

/** The store for a running server: like one that is down, for as long as a restore is unfinished. */
export function closedWhileRestoring(store: Store): Store {
  if (!store.shared) return store;
  let [announced, cleared] = [0, 0];
  store.watch(MARKER, () => announced++);
  function guarded<Input extends unknown[], Output>(
    call: (...input: Input) => Promise<Output>,
  ): (...input: Input) => Promise<Output> {
    return async (...input) => {
      const upTo = announced;
      if (cleared < upTo) await refuseUnfinishedRestore(store);
      cleared = upTo;
      return call(...input);
    };
  }
  return {
    shared: true,
    warnings: store.warnings,
    patchesPerCopy: store.patchesPerCopy,
    read: guarded((key: string) => store.read(key)),
    versionOf: guarded((key: string) => store.versionOf(key)),
    stampOf: guarded((key: string) => store.stampOf(key)),
    write: guarded(store.write.bind(store)),
    expire: (key, expiresAt) => store.expire(key, expiresAt),
    remove: (key) => store.remove(key),
    watch: (key, watcher) => store.watch(key, watcher),
    list: () => store.list(),
    close: () => store.close(),
  };
}

async function* contentsOf(store: Store): AsyncIterable<string> {
  for await (const { key } of store.list()) {
    if (key !== MARKER && kindOf(key) !== KINDS.lease) yield key;
  }
}

/** Gives the number of items. */
export async function inBatches<Item>(
  items: AsyncIterable<Item>,
  handle: (item: Item) => Promise<void>,
): Promise<number> {
  const batch: Item[] = [];
  let count = 0;
  for await (const item of items) {
    count++;
    if (batch.push(item) === BATCH) await Promise.all(batch.splice(0).map(handle));
  }
  await Promise.all(batch.map(handle));
  return count;
}

/** Puts the documents into an empty store, and gives their number. */
export async function fillStore(
  store: Store,
  documents: AsyncIterable<SavedDocument>,
  clock: Clock,
): Promise<number> {
  async function write({ key, body, lifeMs }: SavedDocument, over = 0): Promise<void> {
    const expiresAt = Math.round(clock.now() + lifeMs);
    if (!(await store.write(key, { over, body, expiresAt, durable: true })))
      throw new Error('something else is writing to the store');
  }
  try {
    const earlier = (await store.read(MARKER))?.version ?? 0;
    if (earlier === 0 && !(await contentsOf(store)[Symbol.asyncIterator]().next()).done) {
      throw new OperatorError(
        'The store is not empty. Restore into a new folder or an empty Redis.',
      );
    }
    await write({ key: MARKER, body: '', lifeMs: MARKER_LIFE_MS }, earlier);
    if (earlier > 0) await inBatches(contentsOf(store), (key) => store.remove(key));
    const count = await inBatches(documents, (document) => write(document));
    // Expired by a write, which fails if another restore has taken over.
    await write({ key: MARKER, body: '', lifeMs: 1 - clock.now() }, earlier + 1);
    return count;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`The restore did not finish (${codeOf(error)}). Run it again.`);
  }
}
