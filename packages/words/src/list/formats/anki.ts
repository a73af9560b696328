import { LIMITS } from '@forca/engine';
import { Parser } from 'htmlparser2';
import { widthOf, type Row, type Table, type Warn } from '../table.ts';
import { readCsv } from './csv.ts';
import { ANKI_SETTING } from './detect.ts';

const SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);
const SAMPLE_LENGTH = 64 * 1024;
const INLINE_TAGS = /^(b|i|u|em|strong|span|font|a|sub|sup)$/;
const CLOZE = /\{\{c\d[\d,]*::([^{}]*)\}\}/g;

/** Anki's "Notes in Plain Text". Older versions write no `#key:value` lines above the notes. */
export function readTable(text: string, warn: Warn): Table {
  const settings = new Map<string, string>();
  const notes = text.replace(new RegExp(ANKI_SETTING, 'gm'), (_, key: string, value: string) => {
    settings.set(key, value.replace(/(\w)[;,\t]+$/, '$1'));
    return '';
  });
  const delimiter = delimiterOf(settings, notes);
  const sample = readCsv(notes.slice(0, SAMPLE_LENGTH), delimiter, () => undefined);
  const { columns: unused, moved } = findMetadataColumns(settings, sample);
  const [front = 0, back = 1] = [0, 1, 2, 3, 4, 5].filter((column) => !unused.includes(column));

  if (settings.size === 0) warn({ code: 'markup-removed' });
  const isHtml = !settings.get('html')?.startsWith('false');
  const rows = readCsv(notes, delimiter, warn, (cells) => {
    const fields = cells.map((field) =>
      (isHtml ? textOfHtml(field) : field).replace(/\[sound:[^[\]]*\]/gi, ''),
    );
    const cloze = fields.map(clozeOf).find(Boolean);
    if (!cloze) return fields;
    const kept = fields.map((field, column) => (unused.includes(column) ? field : ''));
    return Array.from(Object.assign(kept, { [front]: cloze[0], [back]: cloze[1] }), (f = '') => f);
  });
  if (moved) return { rows, unused };
  const header = settings.get('columns')?.slice(0, LIMITS.listCellLength).split(delimiter);
  return { rows, unused, paired: true, header };
}

function delimiterOf(settings: Map<string, string>, notes: string): string {
  const named = settings.get('separator')?.trim().toLowerCase() ?? '';
  const declared = SEPARATORS.get(named) ?? (/^[^\w"]$/.test(named) ? named : undefined);
  // A spreadsheet saves the file again with its own delimiter, and leaves the header as it was.
  const isTrusted = declared && !settings.has('guid column');
  if (isTrusted || notes.includes(declared ?? '\t')) return declared ?? '\t';
  const filled = notes.replace(/^[;,\t]+$|&#?\w+;/gm, '');
  return ['\t', ';', ','].find((mark) => filled.includes(mark)) ?? declared ?? '\t';
}

/** A cloze note hides its own word, and the sentence around it is the hint. */
function clozeOf(field: string): [word: string, hint: string] | undefined {
  const answerOf = (cloze = ''): string => cloze.split('::', 1)[0] ?? '';
  const word = answerOf([...field.matchAll(CLOZE)][0]?.[1]);
  if (!word) return undefined;
  const shown = (_: string, cloze: string): string =>
    answerOf(cloze) === word ? '___' : answerOf(cloze);
  // The second pass opens a cloze that held another.
  return [word, field.replace(CLOZE, shown).replace(CLOZE, shown)];
}

function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  let text = '';
  let inCode = false;
  const onTag = (name: string, opens: boolean): void => {
    inCode = opens && (name === 'style' || name === 'script');
    if (!INLINE_TAGS.test(name)) text += ' ';
  };
  // The parser slows down with the depth of the tags, so a field's length is bounded.
  const kept = html.slice(0, LIMITS.listCellLength * 8);
  new Parser({
    ontext: (piece) => (text += inCode ? '' : piece),
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
  }).end(kept);
  return kept === html ? text : `${text}…`;
}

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
  deck: (cells) => !cells.includes('') && (repeats(cells) || cells.join().includes('::')),
  tags: (cells) => repeats(cells) || cells.includes(''),
} satisfies Record<string, Test>;
type Kind = keyof typeof LOOKS;

/** The columns that Anki adds to the fields of a note. */
interface MetadataColumns {
  columns: number[];
  /** The columns are not where the header says, so the order of the fields means nothing. */
  moved: boolean;
}

/** A spreadsheet lets people move the columns, and leaves the `#tags column:` lines as they were. */
function findMetadataColumns(settings: Map<string, string>, sample: Row[]): MetadataColumns {
  const declared = (Object.keys(LOOKS) as Kind[])
    .map((kind) => ({ kind, column: Number(settings.get(`${kind} column`)) - 1 }))
    .filter(({ column }) => column >= 0);
  const columns = declared.map(({ column }) => column);
  const all = Array.from({ length: widthOf(sample) }, (_, column) => column);
  const looks = (kind: Kind, column: number): boolean =>
    LOOKS[kind](sample.map(({ cells }) => cells[column] ?? ''));
  const isUnmistakable = (kind: Kind): boolean => kind === 'guid' || kind === 'notetype';

  // Decks and note types have any names, so one column that looks out of place proves nothing.
  const misplaced = declared.filter(
    ({ kind, column }) =>
      !looks(kind, column) &&
      all.some((other) => (isUnmistakable(kind) || !columns.includes(other)) && looks(kind, other)),
  );
  const isConfirmed = declared.some(
    ({ kind, column }) => isUnmistakable(kind) && looks(kind, column),
  );
  const moved = !isConfirmed && misplaced.length > declared.length / 2;
  if (!moved) return { columns, moved };
  const found = declared
    .filter(({ kind }) => isUnmistakable(kind))
    .flatMap(({ kind }) => all.find((column) => looks(kind, column)) ?? []);
  return { columns: found, moved };
}
