// A busy document is stored as a whole copy and the patches since, by either store.
import { applyPatch, diff, type Patch } from '@forca/protocol/patch';
import type { Contents } from './store.ts';

export interface StoredPatch {
  /** The version that it leads to. */
  version: number;
  patch: string;
}

/** Text is given as a shift only if it keeps at least so many characters. */
const LEAST_KEPT = 16;

/**
 * Stored patches add one form to those of the protocol: `[dropped, added]` takes so many characters
 * off the front of a text, and adds to its end. A seat's command ids change so at every guess.
 */
type Shift = [dropped: number, added: string];

function toShift(before: string, after: unknown): unknown {
  if (typeof after !== 'string' || after.length < LEAST_KEPT) return after;
  const dropped = before.indexOf(after.slice(0, LEAST_KEPT));
  if (dropped < 0 || !after.startsWith(before.slice(dropped))) return after;
  return [dropped, after.slice(before.length - dropped)] satisfies Shift;
}

function fromShift(before: string, change: unknown): unknown {
  if (!Array.isArray(change) || change.length !== 2) return change;
  const [dropped, added] = change as Shift;
  return before.slice(dropped) + added;
}

/** Converts, in place, each part of a patch that changes a text. */
function convertTexts(before: unknown, patch: unknown, convert: typeof toShift): unknown {
  if (typeof before === 'string') return convert(before, patch);
  if (!before || !patch || typeof patch !== 'object' || Array.isArray(patch)) return patch;
  const [fields, changes] = [before as Record<string, unknown>, patch as Record<string, unknown>];
  for (const field in changes)
    changes[field] = convertTexts(fields[field], changes[field], convert);
  return changes;
}

/**
 * What to write over version `over`: a patch, and now and then a whole copy with it. With no
 * `before`, it is the whole document alone.
 */
export function contentsOf(
  before: object | undefined,
  after: object,
  over: number,
  patchesPerCopy: number,
): Contents {
  if (!before) return { body: JSON.stringify(after) };
  const patch = JSON.stringify(convertTexts(before, diff(before, after) ?? {}, toShift));
  return over % patchesPerCopy === 0 ? { patch, body: JSON.stringify(after) } : { patch };
}

/** Undefined if the text is no patch of a document. */
export function patched(document: unknown, patch: string): object | undefined {
  try {
    const after = applyPatch(
      document,
      convertTexts(document, JSON.parse(patch), fromShift) as Patch,
    );
    return typeof after === 'object' && after !== null ? after : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The body at version `latest`, or undefined if the copy or a patch is missing or cannot be read.
 * The patches come oldest first, and may include some that the copy has already.
 */
export function replay(
  copy: { version: number; body: string } | undefined,
  patches: readonly StoredPatch[],
  latest: number,
): string | undefined {
  if (!copy) return undefined;
  let { version } = copy;
  let document: unknown;
  try {
    document = JSON.parse(copy.body);
  } catch {
    return undefined;
  }
  for (const next of patches) {
    if (next.version <= copy.version) continue;
    document = patched(document, next.patch);
    if (next.version !== ++version || !document) return undefined;
  }
  return version === latest ? JSON.stringify(document) : undefined;
}

/** What is left of a damaged document, as text that no reader can take for JSON. */
export function unreadable(...remains: (string | undefined)[]): string {
  return `damaged: ${remains.join('\n')}`;
}
