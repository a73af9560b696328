import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { FORCA, scratchFolder, startForca } from '../apps/server/test/process.ts';
import { expect, test } from './room-fixtures.ts';

const SAMPLES = 'apps/server/test/fixtures/v1';
const read = (name) => JSON.parse(readFileSync(`${SAMPLES}/${name}.json`, 'utf8'));

test('a browser with the first format’s saves finds its seat, lesson, homework and theme', async ({
  people,
}) => {
  const { rooms, lesson } = read('contents');
  const data = scratchFolder();
  execFileSync(process.execPath, [FORCA, 'restore', `${SAMPLES}/forca.backup`, '--data', data]);
  const { base, stop } = await startForca({ data });
  try {
    const localStorage = Object.entries(read('local-storage')).map(([name, value]) => ({
      name,
      value,
    }));
    const origins = [{ origin: new URL(base).origin, localStorage }];
    const ana = await people.player('Ana', { storageState: { cookies: [], origins } });
    const { page } = ana;
    await page.goto(`${base}r/${rooms.turns}`);
    await ana.button(/^Continue as Ana/).click();
    await ana.expectScore('Ana', 5);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

    await page.goto(`${base}l/${lesson.code}`);
    await ana.button(/^Continue as Edu/).click();
    await expect(ana.word).toHaveAccessibleName('3 letters: blank, V, blank');
    await page.goto(`${base}lessons`);
    await page.getByRole('link', { name: 'Ditado' }).click();
    await expect(ana.headline).toHaveText('Ditado');
  } finally {
    await stop('SIGKILL');
  }
});
