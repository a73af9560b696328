import type { Difficulty } from '@forca/engine';
import type { Bank, BankEntry } from './bank.ts';

export interface BankFilter {
  /** Category ids. Left out or empty means every category. */
  categories?: readonly string[];
  /** Left out means every level. */
  difficulty?: Difficulty;
}

export function selectEntries(bank: Bank, filter: BankFilter = {}): BankEntry[] {
  const { categories = [], difficulty } = filter;
  return bank.entries.filter(
    (entry) =>
      (categories.length === 0 || categories.includes(entry.categoryId)) &&
      (difficulty === undefined || entry.difficulty === difficulty),
  );
}
