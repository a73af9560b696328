import { readFile } from 'node:fs/promises';
import type { Language } from '@forca/engine';
import { HUNSPELL_FILES } from '../spelling/dictionary.ts';

async function readWords(file: URL): Promise<string[]> {
  return (await readFile(file, 'utf8')).match(/\S+/g) ?? [];
}

export function commonWordsFile(language: Language): URL {
  return new URL(`../../data/${language}.txt`, import.meta.url);
}

/** Words of films and Wikipedia, from the commonest down. Only names have a capital. */
export async function readCommonWords(language: Language): Promise<string[]> {
  return readWords(commonWordsFile(language));
}

export const EXTRA_WORDS_FILE = new URL('../../data/en-extra.txt', import.meta.url);

/** Words that the other lists lack. Only English has them: its dictionary is the smallest. */
export async function readExtraWords(language: Language): Promise<string[]> {
  return language === 'en' ? readWords(EXTRA_WORDS_FILE) : [];
}

export const isName = (word: string): boolean => word !== word.toLowerCase();

/** The headwords of the spelling dictionary, in lower case: `cupuaçu`, but not its plural. */
export async function readHeadwords(language: Language): Promise<string[]> {
  const { dic } = (await HUNSPELL_FILES[language]()).default;
  // A line is `word/flags`. Abbreviations and the count on the first line do not match.
  const lines = new TextDecoder().decode(dic);
  return lines.toLowerCase().match(/^[a-zà-ÿ][a-zà-ÿ' -]+(?=\/|$)/gm) ?? [];
}
