import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** Nobody can scroll a projector, so every line must be on the display, and large. */
export async function expectLegible(page: Page) {
  const faults = await page.getByRole('main').evaluate((main) =>
    [...main.querySelectorAll('h1, h2, p, li, [role=img]')]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        const outside = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
        return outside || parseFloat(getComputedStyle(element).fontSize) < 24;
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  );
  expect(faults).toEqual([]);
}
