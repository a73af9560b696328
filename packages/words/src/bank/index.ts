export type { Bank, BankCategory, BankEntry } from './bank.ts';
export type { BankLoader } from './loader.ts';
export { type BankFilter, selectEntries } from './select.ts';
