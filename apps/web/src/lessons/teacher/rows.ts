import { normalise, parseEntry, type Entry, type Language } from '@forca/engine';
import { explain } from '../../i18n/explain.ts';
import { t } from '../../i18n/text.svelte.ts';

/** An entry as it is typed, with every field present. */
export type Row = Required<Entry>;

function idOf({ word }: Entry): string {
  return normalise(word).toLowerCase();
}

export function rowOf({ word, hint = '', category = '' }: Entry): Row {
  return { word, hint, category };
}

export function isBlank({ word, hint, category }: Row): boolean {
  return normalise(word + hint + category) === '';
}

/** What is wrong with each row, if anything. */
export function problemsOf(rows: readonly Row[], language: Language): (string | undefined)[] {
  const firsts = new Map(rows.map((row) => [idOf(row), row] as const).reverse());
  return rows.map((row) => {
    if (isBlank(row)) return undefined;
    const entry = parseEntry(row, language);
    if (!entry.ok) return explain(entry);
    return firsts.get(idOf(row)) === row ? undefined : t.lessons.editor.repeated;
  });
}

export function notAmong(rows: readonly Row[], entries: readonly Entry[]): Row[] {
  const known = new Set(rows.map(idOf));
  return entries.filter((entry) => !known.has(idOf(entry))).map(rowOf);
}
