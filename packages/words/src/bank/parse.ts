import { accept, type Language } from '@forca/engine';
import type { Bank, BankCategory, BankEntry, BankFiles } from './bank.ts';
import { parseCategoryFile } from './category-file.ts';
import type { BankProblem, Parsed } from './problem.ts';
import { parseRatingsFile, RATINGS_FILE } from './ratings-file.ts';

const CATEGORY_FILE = /^([a-z0-9]+(?:-[a-z0-9]+)*)\.txt$/;
const BAD_NAME = 'name the file with small letters, digits and hyphens, as in "sea-life.txt"';

/** Builds one language's bank from the files of its folder, or lists all that is wrong in them. */
export function parseBank(language: Language, files: BankFiles): Parsed<Bank> {
  const { [RATINGS_FILE]: ratingsText = '{}', ...categoryFiles } = files;
  const ratings = parseRatingsFile(`${language}/${RATINGS_FILE}`, ratingsText);
  const problems: BankProblem[] = ratings.ok ? [] : ratings.problems;
  const categories: BankCategory[] = [];
  const entries: BankEntry[] = [];

  // Sorted, so that a seed draws the same word whichever way the folder was listed.
  for (const name of Object.keys(categoryFiles).sort()) {
    const file = `${language}/${name}`;
    const id = CATEGORY_FILE.exec(name)?.[1];
    const parsed = parseCategoryFile(file, categoryFiles[name] ?? '', language);
    if (id === undefined) problems.push({ file, reason: BAD_NAME });
    else if (!parsed.ok) problems.push(...parsed.problems);
    else if (ratings.ok) {
      const category = parsed.value.name;
      categories.push({ id, name: category });
      for (const { word, hint } of parsed.value.entries) {
        const difficulty = ratings.value.get(word) ?? 'medium';
        entries.push({ word, hint, category, categoryId: id, difficulty });
      }
    }
  }

  if (problems.length > 0) return { ok: false, problems };
  categories.sort((a, b) => a.name.localeCompare(b.name, language));
  return accept({ language, categories, entries });
}
