export { readList } from './read-list.ts';
export { LIST_CODES, SKIP_CODES, WARNING_CODES } from './word-list.ts';
export type * from './word-list.ts';
