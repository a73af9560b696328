import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function violationsOf(axe: AxeBuilder): Promise<string[]> {
  // Legacy mode spares a second tab for each run, and our pages have no frames.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Checks the page as it stands against WCAG 2.2 AA, and its contrast in the other theme too. */
export async function expectAccessible(page: Page): Promise<void> {
  expect(await violationsOf(new AxeBuilder({ page }).withTags(WCAG_AA))).toEqual([]);
  const flipTheme = () =>
    page.evaluate(() => {
      const { dataset } = document.documentElement;
      dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
    });
  await flipTheme();
  expect(await violationsOf(new AxeBuilder({ page }).withRules('color-contrast'))).toEqual([]);
  await flipTheme();
}
