import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseFile } from './import-file.ts';

const SAMPLE = '../../../../../packages/engine/test/fixtures/solo-browser-v1.json';
const json = readFileSync(new URL(SAMPLE, import.meta.url), 'utf8');
const edited = JSON.stringify(JSON.parse(json), null, 2).replaceAll('\n', '\r\n');

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\uFEFF${edited}\r\n`)],
  ['UTF-16', Buffer.from(`\uFEFF${edited}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${edited}`, 'utf16le').swap16()],
])('a file saved with %s reads as a clean one', (_, bytes) => {
  expect(parseFile(bytes)).toEqual({ ok: true, value: JSON.parse(json) });
});

test.each([
  [{ code: 'empty' }, '\uFEFF\r\n'],
  [{ code: 'foreign-save' }, 'gato;Mia'],
  [{ code: 'foreign-save' }, Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  [{ code: 'encoding' }, Buffer.from(json, 'latin1')],
  [{ code: 'syntax' }, json.slice(0, -9)],
  [{ code: 'newer-save' }, json.replace('"version":1', '"version":2')],
  [{ code: 'damaged-save' }, json.replace('"abandoned":[]', '"abandoned":[1]')],
  [{ code: 'history', number: 2, field: 'errors' }, json.replace('"errors":6', '"errors":7')],
  [{ code: 'history', number: 1 }, json.replace('gato', '<b>')],
  [{ code: 'history', number: 1, field: 'verdicts' }, json.replace('hit', 'Hit')],
  [{ code: 'unfinished', number: 1 }, json.replace('"z"', '"a"')],
])('a faulty file is refused as %o', (problem, contents) => {
  expect(parseFile(Buffer.from(contents))).toEqual({ ok: false, ...problem });
});
