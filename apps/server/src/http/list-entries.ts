import { setImmediate as breathe } from 'node:timers/promises';
import { accept, LIMITS, parseEntry, refuse } from '@forca/engine';
import type { Entry, Language, Result } from '@forca/engine';
import type { ErrorCode } from '@forca/protocol';

/** Entries checked in one turn of the event loop, which rooms are waiting for. */
const SLICE = 100;

/** Checks an uploaded list. Repeats are dropped; a refusal names the first entry at fault. */
export async function parseEntries(
  input: readonly Entry[],
  language: Language,
): Promise<Result<Entry[], ErrorCode>> {
  if (input.length > LIMITS.listEntries)
    return refuse('too-large', `${LIMITS.listEntries} entries`);
  const entries = new Map<string, Entry>();
  for (const [index, typed] of input.entries()) {
    if (index % SLICE === SLICE - 1) await breathe();
    const entry = parseEntry(typed, language);
    if (!entry.ok) return refuse(entry.code, `entry ${index + 1}`);
    const word = entry.value.word.toLowerCase();
    if (!entries.has(word)) entries.set(word, entry.value);
  }
  return accept([...entries.values()]);
}
