import { t } from '../i18n/text.svelte.ts';

/** `Line 3: ` or `Frutas · Line 3: `, and nothing where there is no place to name. */
export function placeOf({ line, sheet }: { line?: number; sheet?: string }): string {
  const place = [sheet, line && t.lists.line(line)].filter(Boolean).join(' · ');
  return place && `${place}: `;
}
