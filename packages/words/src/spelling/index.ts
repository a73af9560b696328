export { loadDictionary, type Dictionary } from './dictionary.ts';
export { SpellChecker, type SpellCheckerOptions } from './spell-checker.ts';
export type { Spelling } from './phrase.ts';
