// The setter types one line, as in the bank's files: `word | hint | category`.
import { parseEntry, type Entry, type EntryCode, type Language, type Result } from '@forca/engine';

/** Hides the word. The hint, the category and a command stay readable. */
export function maskSecret(line: string): string {
  return line.startsWith('/') ? line : line.replace(/^[^|]*/, (word) => '•'.repeat(word.length));
}

export function parseSecretLine(line: string, language: Language): Result<Entry, EntryCode> {
  const [word = '', hint, ...category] = line.split('|');
  return parseEntry({ word, hint, category: category.join('|') }, language);
}
