import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function violationsOf(axe: AxeBuilder): Promise<string[]> {
  // Legacy mode spares a second tab for each run, and our pages have no frames.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Checks the page against WCAG 2.2 AA and axe's best practices, and the other theme's contrast. */
export async function expectAccessible(page: Page): Promise<void> {
  expect(await violationsOf(new AxeBuilder({ page }).withTags(RULES))).toEqual([]);
  const flipTheme = () =>
    page.evaluate(() => {
      const { dataset } = document.documentElement;
      dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
    });
  await flipTheme();
  expect(await violationsOf(new AxeBuilder({ page }).withRules('color-contrast'))).toEqual([]);
  await flipTheme();
}

/** Where a scroll bar takes up room, as in Firefox, the page is narrower than the viewport. */
export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = await page.evaluate(
    () => document.body.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow).toBe(0);
}
