export { TOPICS } from './topics.ts';
export { Wiktionary, WIKTIONARY_URL, type WiktionaryOptions } from './wiktionary.ts';
