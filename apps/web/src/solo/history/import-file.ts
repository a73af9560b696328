import { accept, parseSave, SAVE_FORMAT, type SoloSave } from '@forca/engine';

/** The fields of a game that a message can name. */
const FIELDS = [
  'word',
  'verdicts',
  'day',
  'date',
  'result',
  'score',
  'errors',
  'language',
  'rules',
] as const;
export type GameField = (typeof FIELDS)[number];

export type FileProblem =
  | { code: 'empty' | 'encoding' | 'syntax' | 'damaged-save' | 'foreign-save' | 'newer-save' }
  /** `number` counts from 1, in the order of the file. */
  | { code: 'history' | 'unfinished'; number: number; field?: GameField };

/** Reads an exported history, also one that an editor has saved again. */
export function parseFile(
  bytes: Uint8Array,
): { ok: true; value: SoloSave } | ({ ok: false } & FileProblem) {
  const decode = (fatal: boolean): string =>
    new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes);
  const text = decode(false);
  if (text.trim() === '') return { ok: false, code: 'empty' };
  if (!text.includes(SAVE_FORMAT)) return { ok: false, code: 'foreign-save' };
  try {
    decode(true);
  } catch {
    return { ok: false, code: 'encoding' };
  }
  const save = parseSave(text);
  if (save.ok) return accept(save.value);
  if (save.code !== 'damaged-save') return { ok: false, code: save.code };
  return { ok: false, ...damageAt(save.detail) };
}

/** Notepad and PowerShell write UTF-16, behind a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** `path` is such as `save.history[2].score`. Text that is not JSON has none. */
function damageAt(path: string | undefined): FileProblem {
  if (path === undefined) return { code: 'syntax' };
  const [, list, index, rest = ''] = /^save\.(\w+)\[(\d+)\](.*)/.exec(path) ?? [];
  if (list !== 'history' && list !== 'unfinished') return { code: 'damaged-save' };
  const field = FIELDS.find((name) => rest.includes(`.${name}`));
  return { code: list, number: Number(index) + 1, field };
}
