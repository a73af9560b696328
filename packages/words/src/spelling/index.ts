export { loadDictionary, type Dictionary } from './dictionary.ts';
export { SpellChecker } from './spell-checker.ts';
export type { Spelling } from './phrase.ts';
