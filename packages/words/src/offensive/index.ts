export { loadWordFilter, type WordFilter } from './filter.ts';
