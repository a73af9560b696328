import { t } from '../i18n/text.svelte.ts';

/** A sentence for each code. A function gets the detail that comes with its code. */
export type Sentences<Code extends string> = Record<Code, string | ((detail: string) => string)>;

export function say<Code extends string>(
  sentences: Sentences<Code>,
  { code, detail = '' }: { code: Code; detail?: string },
): string {
  const sentence: string | ((detail: string) => string) = sentences[code];
  return typeof sentence === 'string' ? sentence : sentence(detail);
}

/** `Line 3: ` or `Frutas · Line 3: `, and nothing where there is no place to name. */
export function placeOf({ line, sheet }: { line?: number; sheet?: string }): string {
  const place = [sheet, line && t.lists.line(line)].filter(Boolean).join(' · ');
  return place && `${place}: `;
}
