import type { Language } from '@forca/engine';
import { createBankLoader } from '../loader.ts';

// Vite takes only literal patterns, so each language has a module, which becomes its one chunk.
const CHUNKS: Record<Language, () => Promise<{ default: Record<string, string> }>> = {
  pt: () => import('./pt.ts'),
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
};

export const loadBank = createBankLoader(async (language) => {
  const { default: textByPath } = await CHUNKS[language]();
  return Object.fromEntries(
    Object.entries(textByPath).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]),
  );
});
