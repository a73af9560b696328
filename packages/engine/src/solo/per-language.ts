import { LANGUAGES, type Language } from '../alphabet.ts';

export function perLanguage<Value>(of: (language: Language) => Value): Record<Language, Value> {
  const entries = LANGUAGES.map((language) => [language, of(language)]);
  return Object.fromEntries(entries) as Record<Language, Value>;
}
