// Which columns of an Anki export are its own bookkeeping, and not the fields of a note.
import { widthOf, type Row } from '../table.ts';

type Test = (cells: string[]) => boolean;

const NOTE_TYPE = /^(basic|b[aá]sico|cloze|omissão de palavras|respuesta anidada)\b/i;
const ORDINARY_TEXT = /\s|^\p{L}[\p{Ll}'-]*$|^\p{Lu}*$|<\/\w+>|&\w+;|\[sound:/u;

const most = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;
const repeats: Test = (cells) => new Set(cells).size < cells.length;

/** What each kind of column looks like. The first two can be told from any field. */
const LOOKS = {
  guid: (cells) => !repeats(cells) && most(cells, (cell) => !ORDINARY_TEXT.test(cell)),
  notetype: (cells) => most(cells, (cell) => NOTE_TYPE.test(cell)),
  deck: repeats,
  tags: (cells) => repeats(cells) || cells.includes(''),
} satisfies Record<string, Test>;
type Kind = keyof typeof LOOKS;

export interface Bookkeeping {
  columns: number[];
  /** The columns are not where the header says, so the order of the fields means nothing. */
  moved: boolean;
}

/** A spreadsheet lets people move the columns, and leaves the `#tags column:` lines as they were. */
export function findBookkeeping(settings: Map<string, string>, sample: Row[]): Bookkeeping {
  const declared = (Object.keys(LOOKS) as Kind[])
    .map((kind) => ({ kind, column: Number(settings.get(`${kind} column`)) - 1 }))
    .filter(({ column }) => column >= 0);
  const columns = declared.map(({ column }) => column);
  const all = Array.from({ length: widthOf(sample) }, (_, column) => column);
  const looks = (kind: Kind, column: number): boolean =>
    LOOKS[kind](sample.map(({ cells }) => cells[column] ?? ''));
  const isUnmistakable = (kind: Kind): boolean => kind === 'guid' || kind === 'notetype';

  const moved = declared.some(
    ({ kind, column }) =>
      !looks(kind, column) &&
      all.some((other) => (isUnmistakable(kind) || !columns.includes(other)) && looks(kind, other)),
  );
  if (!moved) return { columns, moved };
  const found = declared
    .filter(({ kind }) => isUnmistakable(kind))
    .flatMap(({ kind }) => all.find((column) => looks(kind, column)) ?? []);
  return { columns: found, moved };
}
