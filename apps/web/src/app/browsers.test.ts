import { readdirSync, readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { describe, expect, test } from 'vitest';

const eslint = new ESLint();

describe('the linters refuse what an oldest browser lacks', () => {
  test.each([
    ['AbortSignal.timeout(1)', 'no-restricted-properties'],
    ['[2, 1].toSorted()', 'no-restricted-properties'],
    ['document.forms[0].requestSubmit()', 'no-restricted-properties'],
    ['document.body.inert', 'no-restricted-properties'],
    ['navigator.share({})', 'no-restricted-properties'],
    ['new OffscreenCanvas(1, 1)', 'no-restricted-globals'],
    ['window.requestIdleCallback(Date)', 'no-restricted-globals'],
    ['/(?<=a)b/', 'escompat/no-regexp-lookbehind'],
    ['/a/v', 'escompat/no-regexp-v-flag'],
    ['class { static {} }', 'escompat/no-class-static-blocks'],
  ])('%s', async (code, rule) => {
    const [result] = await eslint.lintText(`<script lang="ts">void (${code});</script>`, {
      filePath: 'apps/web/src/Sample.svelte',
    });
    expect(result.messages.map(({ ruleId }) => ruleId)).toContain(rule);
  });

  test.each(['client', 'engine', 'protocol', 'words'])('in the %s package too', async (name) => {
    const { rules } = await eslint.calculateConfigForFile(`packages/${name}/src/sample.ts`);
    expect(rules['no-restricted-properties']).toContainEqual(
      expect.objectContaining({ object: 'AbortSignal', property: 'timeout' }),
    );
    expect(rules['escompat/no-regexp-lookbehind']).toEqual([2]);
  });

  test.each([
    'a { width: 3cqw }',
    'a { height: 1lh }',
    'a { color: color-mix(in srgb, red, blue) }',
    'a { grid-template-columns: subgrid }',
    '@container (min-width: 1px) { a { top: 0 } }',
  ])('%s', async (css) => {
    const { results } = await stylelint.lint({
      code: `<a></a><style>${css}</style>`,
      codeFilename: 'apps/web/src/Sample.svelte',
    });
    expect(results[0].warnings[0].text).toContain('not supported');
  });
});

test.each([
  ['.js', /\(\?<[=!]/],
  ['.css', /light-dark\(|&|@media[^{]*[<>]/],
])('no built %s file, libraries included, holds %s', (ending, syntax) => {
  const files = readdirSync('dist/web', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith(ending),
  );
  expect(files).not.toEqual([]);
  expect(files.filter((file) => syntax.test(readFileSync(`dist/web/${file}`, 'utf8')))).toEqual([]);
});

test('the manual names the browsers that the page does', () => {
  const browsers = readFileSync('dist/web/index.html', 'utf8').match(/[A-Za-z][\w/ ]+ [\d.]+\+/g);
  expect(browsers).toContain('Safari 15.4+');
  const manual = readFileSync('docs/host/running.md', 'utf8');
  for (const browser of browsers) expect(manual).toContain(browser.replace('+', ''));
});
