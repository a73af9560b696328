export { readList } from './read-list.ts';
export { say, type Sentences } from './sentences.ts';
export { LIST_CODES } from './word-list.ts';
export type * from './word-list.ts';
