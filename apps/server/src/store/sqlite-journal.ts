import { applyPatch, diff, type Patch } from '@forca/protocol';
import type { Row, Statements } from './sqlite-statements.ts';

/** The longer the journal, the more seldom a document is written whole, and the slower a restart. */
const JOURNAL_LENGTH = 16_000;
/** The share that is dropped at a time: small, so that no commit has many documents to write whole. */
const TRIMMED_SHARE = 1 / 320;

/** The latest state of a document that has entries in the journal. */
interface Head {
  version: number;
  expiresAt: number;
  value: unknown;
  /** Its oldest entry that the document's row lacks, or Infinity if the row lacks none. */
  firstOwed: number;
  lastEntry: number;
}

interface Entry {
  id: number;
  key: string;
  version: number;
  expiresAt: number;
  patch: string;
}

/**
 * Stores a change to a document as a small patch at the end of one table, where rewriting the
 * document would cost pages of its own. A document's row catches up before its entries are dropped.
 * Whatever changes anything runs inside a transaction, and `commit` or `rollBack` follows.
 */
export class Journal {
  readonly #sql: Statements;
  readonly #length: number;
  readonly #heads = new Map<string, Head>();
  /** The heads as they were before the open transaction changed them. */
  #replaced: [key: string, head: Head | undefined][] = [];
  #lastEntry = 0;
  #trimmedUpTo = 0;

  constructor(sql: Statements, length = JOURNAL_LENGTH) {
    this.#sql = sql;
    this.#length = length;
    for (const entry of sql.rows<Entry>('entries')) this.#replay(entry);
  }

  /** Undefined where the document's row is all there is. */
  head(key: string): Pick<Head, 'version' | 'expiresAt'> | undefined {
    return this.#heads.get(key);
  }

  row(key: string): Row | undefined {
    const head = this.#heads.get(key);
    return head && rowOf(head);
  }

  /** A document's first entry holds all of it, since nothing is in memory to compare it with. */
  append(key: string, version: number, expiresAt: number, value: object): void {
    const before = this.#heads.get(key);
    const patch = JSON.stringify(diff(before?.value, value) ?? {});
    const id = ++this.#lastEntry;
    this.#sql.run('append', [id, key, version, expiresAt, patch]);
    const firstOwed = Math.min(before?.firstOwed ?? id, id);
    this.#setHead(key, { version, expiresAt, value, firstOwed, lastEntry: id });
    const upTo = id - this.#length;
    if (upTo - this.#trimmedUpTo >= this.#length * TRIMMED_SHARE) this.#trim(upTo);
  }

  /** Leaves the document in its row alone, to be changed there. */
  release(key: string): void {
    const head = this.#heads.get(key);
    if (!head) return;
    this.#catchUp(key, head);
    this.#sql.run('dropEntriesOf', [key]);
    this.#setHead(key, undefined);
  }

  releaseExpired(now: number): void {
    for (const [key, { expiresAt }] of this.#heads) {
      if (expiresAt <= now) this.release(key);
    }
  }

  releaseAll(): void {
    this.#trim(this.#lastEntry);
  }

  commit(): void {
    this.#replaced = [];
  }

  rollBack(): void {
    for (const [key, head] of this.#replaced.reverse()) {
      if (head) this.#heads.set(key, head);
      else this.#heads.delete(key);
    }
    this.#replaced = [];
  }

  #trim(upTo: number): void {
    for (const key of this.#sql.keysUpTo(upTo)) {
      const head = this.#heads.get(key);
      if (head && head.firstOwed <= upTo) {
        this.#catchUp(key, head);
        this.#setHead(key, { ...head, firstOwed: Infinity });
      }
      if (head && head.lastEntry <= upTo) this.#setHead(key, undefined);
    }
    this.#sql.run('dropEntriesUpTo', [upTo]);
    this.#trimmedUpTo = upTo;
  }

  #catchUp(key: string, head: Head): void {
    const { version, expiresAt, body } = rowOf(head);
    this.#sql.run('put', [key, version, expiresAt, body]);
  }

  #setHead(key: string, head: Head | undefined): void {
    this.#replaced.push([key, this.#heads.get(key)]);
    if (head) this.#heads.set(key, head);
    else this.#heads.delete(key);
  }

  #replay({ id, key, version, expiresAt, patch }: Entry): void {
    if (this.#lastEntry === 0) this.#trimmedUpTo = id - 1;
    this.#lastEntry = id;
    const head = this.#heads.get(key) ?? headOf(this.#sql.row(key));
    if (!head) return;
    this.#heads.set(key, head);
    head.lastEntry = id;
    if (version !== head.version + 1) return;
    const value = applyPatch(head.value, JSON.parse(patch) as Patch);
    Object.assign(head, { version, expiresAt, value, firstOwed: Math.min(head.firstOwed, id) });
  }
}

function rowOf({ version, expiresAt, value }: Head): Row {
  return { version, expiresAt, body: JSON.stringify(value) };
}

/** A damaged row has no head. It is reported to whoever reads it, and stops nothing else. */
function headOf(row: Row | undefined): Head | undefined {
  if (!row) return undefined;
  const { version, expiresAt, body } = row;
  try {
    return { version, expiresAt, value: JSON.parse(body), firstOwed: Infinity, lastEntry: 0 };
  } catch {
    return undefined;
  }
}
