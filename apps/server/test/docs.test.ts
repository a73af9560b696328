// The reference pages, held against the code that they describe.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { LIMITS } from '@forca/engine';
import { ERROR_CODES } from '@forca/protocol';
import { expect, test } from 'vitest';
import { serve } from './in-process.ts';

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');

test('the table of limits has each limit at its value', () => {
  const units = { KB: 1024, MB: 1024 ** 2, s: 1000, h: 3_600_000 };
  const rows = [...page('limits').matchAll(/\| ([\d,]+) ?(\w*) +\| `(\w+)`/g)].map(
    ([, figure, unit, name]) => [name, Number(figure.replaceAll(',', '')) * (units[unit] ?? 1)],
  );
  expect(Object.fromEntries(rows)).toEqual(LIMITS);
});

test('every error code is listed', () => {
  const text = page('protocol') + page('lessons');
  expect(ERROR_CODES.filter((code) => !text.includes(`\`${code}\``))).toEqual([]);
});

test('the protocol’s example plays a letter', async () => {
  const { base } = await serve();
  const example = /```js\n(.*?)```/s.exec(page('protocol'))[1];
  const script = example.replace('http://127.0.0.1:3000', base.slice(0, -1));
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(stdout).toMatch(/_ /);
});
