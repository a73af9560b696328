import { accept, DIFFICULTIES, type Difficulty, normalise } from '@forca/engine';
import type { BankProblem, Parsed } from './problem.ts';

export const RATINGS_FILE = 'difficulty.json';

function readObject(text: string): object | undefined {
  try {
    // Some Windows editors start a file with a byte order mark, which JSON forbids.
    const json: unknown = JSON.parse(text.trimStart());
    return typeof json === 'object' && json !== null && !Array.isArray(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Reads `{ "word": "easy" }` into each word's difficulty. */
export function parseRatingsFile(file: string, text: string): Parsed<Map<string, Difficulty>> {
  const json = readObject(text);
  if (!json) {
    return { ok: false, problems: [{ file, reason: 'expected JSON such as { "word": "easy" }' }] };
  }

  const ratings = new Map<string, Difficulty>();
  const problems: BankProblem[] = [];
  for (const [word, level] of Object.entries(json)) {
    const difficulty = DIFFICULTIES.find((known) => known === level);
    if (difficulty) ratings.set(normalise(word), difficulty);
    else problems.push({ file, reason: `"${word}" must be one of ${DIFFICULTIES.join(', ')}` });
  }
  return problems.length > 0 ? { ok: false, problems } : accept(ratings);
}
