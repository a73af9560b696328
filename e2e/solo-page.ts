import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

export const SAVE_KEY = 'forca:solo';

export function sample(name: string): string {
  return readFileSync(new URL(`../packages/engine/test/fixtures/${name}`, import.meta.url), 'utf8');
}

/** The solo page in English, as a player finds their way around it. */
export class SoloPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(page: Page, address = 'solo'): Promise<SoloPage> {
    await page.goto(address);
    const solo = new SoloPage(page);
    await expect(solo.button('Choose a word')).toBeVisible();
    return solo;
  }

  get keys() {
    return this.page.getByRole('group', { name: 'Letters' }).getByRole('button');
  }

  get word() {
    return this.page.getByRole('img', { name: /^\d+ letters:|^The word was/ });
  }

  get box() {
    return this.page.getByRole('textbox', { name: 'Whole word' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  text(text: string | RegExp) {
    return this.page.getByRole('main').getByText(text);
  }

  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }

  /** The game last played, from the save: the page itself does not give its word away. */
  async savedGame() {
    return JSON.parse((await this.stored()) ?? '{}').unfinished?.at(-1);
  }

  /** Presses a button that starts a game, and gives that game's word. */
  async start(button: string | RegExp = 'Choose a word'): Promise<string> {
    const before = (await this.savedGame())?.id;
    await this.button(button).press('Enter');
    await expect.poll(async () => (await this.savedGame())?.id).not.toBe(before);
    return (await this.savedGame()).match.word;
  }

  async startWith(word: string): Promise<void> {
    await this.button(/^Two on one device/).press('Enter');
    await this.page.getByLabel('Secret word').fill(word);
    await this.page.keyboard.press('Enter');
    await this.button('I’m guessing').press('Enter');
  }

  async guess(text: string): Promise<void> {
    await this.box.fill(text);
    await this.box.press('Enter');
  }

  async win(word: string): Promise<void> {
    await this.startWith(word);
    await this.guess(word);
    await expect(this.text('You got it!')).toBeVisible();
  }

  /** The text of the history dialog. */
  async history(): Promise<string> {
    await this.button(/^History/).click();
    const text = await this.dialog.innerText();
    await this.button('Close').click();
    return text;
  }

  async expectDisabled(): Promise<void> {
    await expect(this.keys.and(this.page.locator('[disabled]'))).toHaveCount(26);
    await expect(this.box).toHaveAttribute('disabled');
    await expect(this.button('Guess')).toHaveAttribute('disabled');
  }
}
