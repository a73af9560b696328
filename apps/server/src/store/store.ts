export interface Stored {
  /** 1 after the first write, and one more after each. */
  version: number;
  body: string;
  /** The one that it was written with, if any. */
  stamp?: string;
}

/** The whole document, the patch that leads to it from the version before, or both. */
export type Contents = { body: string; patch?: string } | { body?: undefined; patch: string };

export type NewVersion = Contents & {
  /** The version that the writer read, or 0 for a document that must not exist yet. */
  over: number;
  /** Milliseconds since the epoch. */
  expiresAt: number;
  /** On the disk itself before the write resolves, so that it survives a power cut. */
  durable?: boolean;
  /** It takes something out for good, so the store's log must not keep the earlier versions. */
  erasing?: boolean;
  /** Unique to this write, since a failover can bring a version's number again with other contents. */
  stamp?: string;
  /** The stamp that version `over` must have. A shared store needs both stamps with a patch. */
  baseStamp?: string;
};

/** What `stampOf` gives when there is no such document. */
export const NO_DOCUMENT = '';

/** A write, as the patch from the version that has `baseStamp`. */
export interface Change {
  version: number;
  baseStamp: string;
  stamp: string;
  patch: string;
}

/** Hears another server's write. With no argument, it should ask the store what has changed. */
export type Watcher = (change?: Change) => void;

/** Versioned documents that expire. A method rejects when the store cannot be reached. */
export interface Store {
  /** Whether other servers may write to it too. */
  readonly shared: boolean;
  /** How it is set up to lose data, as a sentence each for the operator. */
  readonly warnings: readonly string[];
  /** A whole copy should go with every so many patches. */
  readonly patchesPerCopy: number;
  /** Gives the whole document, however it was written. */
  read(key: string): Promise<Stored | undefined>;
  /** 0 if there is no such document. It costs the same at any size. */
  versionOf(key: string): Promise<number>;
  /** Undefined if the document has none, and only a read can tell whether it has changed. */
  stampOf(key: string): Promise<string | undefined>;
  /** False if the version has changed. After a rejection, the write may or may not have happened. */
  write(key: string, version: NewVersion): Promise<boolean>;
  /** Moves a document's expiry, if it exists, and keeps its version. */
  expire(key: string, expiresAt: number): Promise<void>;
  remove(key: string): Promise<void>;
  /** One watcher for each key, until the returned function is called. */
  watch(key: string, watcher: Watcher): () => void;
  /** Every document, in no order. */
  list(): AsyncIterable<Stored & { key: string; expiresAt: number }>;
  close(): Promise<void>;
}
