import { LANGUAGES, type Language } from '@forca/engine';
import { Preference } from '../browser/preference.svelte.ts';
import type { Catalogue, Part } from './catalogue.ts';

export const LANGUAGE_NAMES: Record<Language, string> = {
  pt: 'Português',
  en: 'English',
  es: 'Español',
};

export const LOCALES: Record<Language, string> = { pt: 'pt-BR', en: 'en', es: 'es' };

type Files = Record<string, () => Promise<unknown>>;

const FOLDERS = import.meta.glob<Files>('./*/parts.ts', { import: 'default' });

/** Even a repeated `import()` waits its turn behind the drawing of the page. */
const opened: Partial<Record<Language, Files>> = {};

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => LANGUAGES.find((code) => tag.startsWith(code)));
  return wanted.find(Boolean) ?? 'en';
}

const language = new Preference('language', LANGUAGES, browserLanguage);

/** The messages in the interface language. It holds only the parts that were loaded. */
export const t = $state({} as Catalogue);

export function interfaceLanguage(): Language {
  return language.value;
}

async function fetchParts(parts: readonly string[], from: Language): Promise<Partial<Catalogue>> {
  const files = (opened[from] ??= await FOLDERS[`./${from}/parts.ts`]?.());
  const entries = parts.map(async (part) => [part, await files?.[`./${part}.ts`]?.()]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Routes do this for their page. Call it also beside the import of a lazily loaded component. */
export async function loadText(parts: readonly Part[]): Promise<void> {
  Object.assign(t, await fetchParts(parts, language.value));
}

export async function switchLanguage(next: Language): Promise<void> {
  Object.assign(t, await fetchParts(Object.keys(t), next));
  language.value = next;
}
