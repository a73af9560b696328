import {
  accept,
  type EntryCode,
  type Language,
  lengthOf,
  LIMITS,
  normalise,
  parseEntry,
} from '@forca/engine';
import type { BankProblem, Parsed } from './problem.ts';

interface CategoryFile {
  name: string;
  entries: { word: string; hint: string }[];
}

const REASONS: Record<EntryCode, string> = {
  'bad-character': 'the word has a character that cannot be played',
  'secret-too-short': `the word needs at least ${LIMITS.secretLetters} letters`,
  'secret-too-long': `the word is longer than ${LIMITS.secretLength} characters`,
  'hint-too-long': `the hint is longer than ${LIMITS.hintLength} characters`,
  'category-too-long': `the category's name is longer than ${LIMITS.categoryLength} characters`,
};

/** What a UTF-8 decoder leaves in place of bytes from another encoding. */
const UNDECODED = '\uFFFD';

/** Reads `# Name` and the `word | hint` lines under it, and reports every line that is wrong. */
export function parseCategoryFile(
  file: string,
  text: string,
  language: Language,
): Parsed<CategoryFile> {
  const problems: BankProblem[] = [];
  const report = (index: number, reason: string): void => {
    problems.push({ file, line: index + 1, reason });
  };

  const lines = text.split(/\r\n?|\n/).map(normalise);
  const undecoded = lines.findIndex((line) => line.includes(UNDECODED));
  if (undecoded >= 0) {
    report(undecoded, 'the file is not UTF-8; save it again with that encoding');
    return { ok: false, problems };
  }

  const name = /^# ?(.+)$/.exec(lines[0] ?? '')?.[1] ?? '';
  if (name === '') report(0, 'the first line must name the category, as in "# Fruits"');
  else if (lengthOf(name) > LIMITS.categoryLength) report(0, REASONS['category-too-long']);

  const entries: CategoryFile['entries'] = [];
  for (const [index, line] of lines.entries()) {
    if (index === 0 || line === '' || line.startsWith('#')) continue;
    const [word = '', ...rest] = line.split('|');
    const entry = parseEntry({ word, hint: rest.join('|') }, language);
    if (rest.length === 0) report(index, 'expected "word | hint"');
    else if (!entry.ok)
      report(index, REASONS[entry.code] + (entry.detail ? `: ${entry.detail}` : ''));
    else if (entry.value.hint === undefined) report(index, 'the hint after "|" is missing');
    else entries.push({ word: entry.value.word, hint: entry.value.hint });
  }

  if (problems.length === 0 && entries.length === 0) report(0, 'the category has no words');
  return problems.length > 0 ? { ok: false, problems } : accept({ name, entries });
}
