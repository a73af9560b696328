import { readFileSync } from 'node:fs';
import { expectAccessible, expectNoSidewaysScroll } from './access.ts';
import { expect, test } from './fixtures.ts';

const WORKBOOK = new URL('../packages/words/test/fixtures/workbooks/sheets.xlsx', import.meta.url);
const DOCUMENT = new URL('../packages/words/test/fixtures/documents/tables.docx', import.meta.url);

test('a host brings a list by paste and by file, and settles what was a guess', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const loaded = (name: string) => scripts.some((url) => url.includes(`/${name}-`));
  const sheet = page.getByLabel('Write or paste your words');
  const lines = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  const pick = (group: string, name: string) =>
    page.getByRole('group', { name: group }).getByRole('radio', { name }).check();
  const chooseText = (buffer: Buffer) =>
    page
      .getByLabel(/Choose (a|another) file/)
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });

  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('.');
  await page.getByLabel('Your name').fill('Ana');
  await page.getByRole('button', { name: 'Create a room' }).click();
  await page.getByText(/^Settings/).click();
  await page.getByText('More', { exact: true }).click();
  await pick('Who chooses the words', 'My list');

  await test.step('pasted columns are a guess, and skipped lines say why', async () => {
    await sheet.fill('colour,violet\ndrink,juice\nDRINK,milk\n<img src=x>,picture');
    await expect(lines('Your words')).toHaveText(['colour violet', 'drink juice']);
    await expect(lines('Have a look')).toHaveText('We guessed that the words are in column 1.');
    await expect(lines('Left out')).toHaveText([
      'DRINK Line 3: It is already on line 2. This hint is not used.',
      '<img src=x> Line 4: “<” is not on the game’s keyboard.',
    ]);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    expect([loaded('plain'), loaded('xlsx'), loaded('json')]).toEqual([true, false, false]);

    await pick('Column of the words', '2.');
    await pick('Column of the hints', 'None');
    await expect(lines('Your words')).toHaveText(['violet', 'juice', 'milk', 'picture']);
    await expect(lines('Have a look')).toHaveCount(0);
  });

  await test.step('a file that cannot be read leaves the sheet to paste its words on', async () => {
    await chooseText(Buffer.from('%PDF-1.7'));
    await expect(page.getByText('This is a PDF. Copy its words')).toBeVisible();
    await sheet.fill('plum');
    await expect(lines('Your words')).toHaveText(['plum']);
    await expect(page.getByText('a.txt')).toBeHidden();
  });

  await test.step('a guessed encoding can be changed', async () => {
    await chooseText(Buffer.from('caf\x8e\njam', 'latin1'));
    await expect(lines('Your words')).toHaveText(['café', 'jam']);
    await pick('Odd accents?', 'MS-DOS');
    await expect(lines('Your words')).toHaveText(['cafÄ', 'jam']);
  });

  await test.step('a long list shows its start, and a longer one names the limit', async () => {
    const words = Array.from({ length: 5001 }, (_, index) => `cat ${index}`);
    await chooseText(Buffer.from(words.slice(1).join('\n')));
    await page.getByRole('button', { name: 'Show 200 more' }).click();
    await expect(lines('Your words')).toHaveCount(206);
    await chooseText(Buffer.from(words.join('\n')));
    await expect(page.getByText('A list can have up to 5,000 words.')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Use \d/ })).toHaveCount(0);
  });

  await test.step('a Word document is read, by a parser fetched only now', async () => {
    expect(loaded('docx')).toBe(false);
    await chooseText(readFileSync(DOCUMENT));
    await expect(lines('Your words').first()).toHaveText('tamanduá Come formigas Animais');
  });

  await test.step('a dropped workbook survives a failed download, and the room takes it', async () => {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'words.xlsx'));
        return transfer;
      },
      [...readFileSync(WORKBOOK)],
    );
    await page.context().route('**/xlsx-*', (route) => route.abort());
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByText('Could not load the list reader.')).toBeVisible();
    await page.context().unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(lines('Your words')).toHaveCount(4);
    await pick('Which sheet?', 'Frutas');
    await expect(lines('Your words')).toHaveText(['caju Tem castanha', 'açaí Roxo e do Pará']);
    await page.getByRole('button', { name: 'Use 2 words' }).click();
    await expect(page.getByText('Your list has 2 words.')).toBeVisible();
  });
});

test('a teacher puts a reading right, and is told what it adds to a lesson', async ({ page }) => {
  const sheet = page.getByLabel('Write or paste your words');
  const lines = (name: string) => page.getByRole('region', { name }).getByRole('listitem');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto('lessons');

  await test.step('the list’s own language is one tap away', async () => {
    await sheet.fill('Tier;Laut\nFuß;geht\nKatze;miaut\nB@r;brummt\nHund;bellt');
    await press('Switch to German');
    await expect(lines('Your words').nth(1)).toHaveText('Fuß geht');
  });

  await test.step('a header is named, a row dropped, one mended and a title restored', async () => {
    await page.getByRole('radio', { name: 'Column names' }).check();
    await expect(lines('Titles and headers')).toHaveText(['Line 1: Tier | Laut']);
    await press('Leave out Hund');
    await expect(page.getByRole('button', { name: 'Put in Hund' })).toBeFocused();
    await press('Edit B@r');
    await expectAccessible(page);
    await page.getByRole('textbox', { name: 'Word', exact: true }).fill('Bär');
    await page.keyboard.press('Enter');
    await press('Put in Tier | Laut');
    await page.reload();
    await expect(lines('Your words')).toHaveText([
      'Tier Laut',
      'Fuß geht',
      'Katze miaut',
      'Bär brummt',
      'Hund',
    ]);
    await page.getByRole('button', { name: /4 words/ }).click();
  });

  await test.step('only new words are counted, and a new hint is the teacher’s choice', async () => {
    await page.getByRole('button', { name: 'Edit', exact: true }).click();
    await page.getByRole('button', { name: 'Add a list' }).click();
    await sheet.fill('katze - schnurrt\nMaus - piepst');
    await expect(page.getByRole('button', { name: 'Add 1 word', exact: true })).toBeVisible();
    await page.getByRole('radio', { name: 'Use the new' }).check();
    await press('Add 1 word and update 1');
    await expect(page.getByRole('heading', { name: '5 words' })).toBeVisible();
    await expect(page.getByRole('textbox', { name: /^Hint.* 4$/ })).toHaveValue('schnurrt');
  });
});
