import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '@forca/engine';
import type { Request } from 'express';

/** Written by the web app's build. */
type Preloads = Partial<Record<'page' | Language, string[]>>;

function linkTo(file: string): string {
  const kind = file.endsWith('.css') ? 'rel="preload" as="style"' : 'rel="modulepreload"';
  return `<link ${kind} crossorigin href="./${file}">`;
}

/**
 * Gives the links that let a browser fetch a room's files beside the first script, instead of a
 * round trip after it. Most people's first page is a room's, and on a phone.
 */
export function roomPreloads(webFolder: string): (request: Request) => string {
  const file = join(webFolder, 'room-preloads.json');
  const preloads = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Preloads) : {};
  return (request) => {
    if (!request.path.startsWith('/r/')) return '';
    // The page's own choice, unless its reader has picked another language.
    const language = (request.acceptsLanguages([...LANGUAGES]) || 'en') as Language;
    return [...(preloads.page ?? []), ...(preloads[language] ?? [])].map(linkTo).join('');
  };
}
