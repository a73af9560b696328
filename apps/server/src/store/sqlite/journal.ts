import { replay, unreadable } from '../patches.ts';
import type { JournalEntry, Row, Statements } from './statements.ts';

/** The longer the journal, the more seldom a document is written whole, and the slower a restart. */
const JOURNAL_LENGTH = 16_000;
/** The share that is dropped at a time: small, so that no commit has many documents to write whole. */
const TRIMMED_SHARE = 1 / 320;

/** What the journal holds of one document. */
interface Entries {
  latest: JournalEntry;
  /** Those that the document's row may lack, oldest first. */
  pending: JournalEntry[];
}

/**
 * Stores a change to a document as a small patch at the end of one table, where rewriting the
 * document would cost pages of its own. A document is written whole before its entries are dropped.
 * One that cannot be replayed keeps its row and its entries as they are.
 */
export class Journal {
  readonly #sql: Statements;
  readonly #length: number;
  readonly #byKey = new Map<string, Entries>();
  #lastId = 0;
  #trimmedUpTo = 0;

  constructor(sql: Statements, length = JOURNAL_LENGTH) {
    this.#sql = sql;
    this.#length = length;
    for (const entry of sql.entries()) this.#note(entry);
  }

  keys(): Iterable<string> {
    return this.#byKey.keys();
  }

  latest(key: string): JournalEntry | undefined {
    return this.#byKey.get(key)?.latest;
  }

  /** The document's row with its entries applied. */
  read(key: string): Row | undefined {
    const row = this.#sql.row(key);
    const entries = this.#byKey.get(key);
    if (!entries) return row;
    const { version, expiresAt } = entries.latest;
    const body =
      replay(row, entries.pending, version) ??
      unreadable(row?.body, ...entries.pending.map(({ patch }) => patch));
    return { version, expiresAt, body };
  }

  /** `whole` is the body that the change leads to, if the row is to have it too. */
  append(change: Omit<JournalEntry, 'id'>, whole?: string): void {
    const entry = { id: this.#lastId + 1, ...change };
    this.#sql.run('append', [entry.id, entry.key, entry.version, entry.expiresAt, entry.patch]);
    this.#note(entry);
    if (whole !== undefined) this.writeWhole(entry.key, whole);
    const upTo = entry.id - this.#length;
    if (upTo - this.#trimmedUpTo >= this.#length * TRIMMED_SHARE) this.#trim(upTo);
  }

  /** Brings the document's row up to date. False if it is damaged. */
  writeWhole(key: string, known?: string): boolean {
    const entries = this.#byKey.get(key);
    if (!entries?.pending.length) return true;
    const body = known ?? replay(this.#sql.row(key), entries.pending, entries.latest.version);
    if (body === undefined) return false;
    this.#sql.run('put', [key, entries.latest.version, entries.latest.expiresAt, body]);
    entries.pending = [];
    return true;
  }

  /** Removes a document's entries, and tells whether it had any. */
  drop(key: string): boolean {
    return this.#byKey.delete(key) && this.#sql.run('dropEntriesOf', [key]);
  }

  empty(): void {
    this.#trim(this.#lastId);
  }

  #note(entry: JournalEntry): void {
    const entries = this.#byKey.get(entry.key) ?? { latest: entry, pending: [] };
    this.#byKey.set(entry.key, entries);
    entries.latest = entry;
    entries.pending.push(entry);
    this.#lastId = entry.id;
  }

  #trim(upTo: number): void {
    const damaged: string[] = [];
    for (const [key, { pending, latest }] of this.#byKey) {
      if ((pending[0]?.id ?? Infinity) <= upTo && !this.writeWhole(key)) damaged.push(key);
      else if (latest.id <= upTo) this.#byKey.delete(key);
    }
    this.#sql.run('dropEntriesUpTo', [upTo, JSON.stringify(damaged)]);
    this.#trimmedUpTo = upTo;
  }
}
