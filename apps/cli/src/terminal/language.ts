import { LANGUAGES, type Language } from '@forca/engine';

/** The language of the player's system, if the game speaks it. */
export function systemLanguage(): Language | undefined {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these. Elsewhere Node would report an unset locale as English.
  const fallback =
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  const [code] = (LC_ALL || LC_MESSAGES || LANG || fallback).toLowerCase().split(/[^a-z]/);
  return LANGUAGES.find((language) => language === code);
}
