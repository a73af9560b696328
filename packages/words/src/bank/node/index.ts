import { createBankLoader } from '../loader.ts';
import { readBankFolder } from './folder.ts';

export const loadBank = createBankLoader((language) =>
  readBankFolder(new URL(`../../../bank/${language}/`, import.meta.url)),
);
