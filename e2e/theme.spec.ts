import { expect, test } from './fixtures.ts';

test('the theme follows the system, also when that changes, until the switch is used', async ({
  page,
  browserName,
}) => {
  test.skip(browserName === 'firefox', 'Its driver cannot change the system’s theme');
  const dark = page.getByRole('button', { name: 'Chalkboard theme' });
  await page.goto('./');
  await expect(dark).toHaveAttribute('aria-pressed', 'false');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await dark.click();
  await page.reload();
  await expect(dark).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});
