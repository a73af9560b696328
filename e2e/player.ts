import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

/** One person at one page of a room, with the interface in English. */
export class Player {
  readonly page: Page;
  readonly name: string;

  constructor(page: Page, name: string) {
    this.page = page;
    this.name = name;
  }

  /** What the room says now: whose turn it is, who won, and so on. */
  get headline() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get word() {
    return this.page.getByRole('img', { name: /^(\d+ letters:|The word was)/ });
  }

  get wordBox() {
    return this.page.getByRole('textbox', { name: 'Whole word' });
  }

  get secretBox() {
    return this.page.getByLabel('Secret word or phrase');
  }

  get keys() {
    return this.page.getByRole('group', { name: 'Letters' });
  }

  text(text: string | RegExp) {
    return this.page.getByRole('main').getByText(text);
  }

  get feed() {
    return this.page.getByRole('list', { name: 'Latest moves' }).getByRole('listitem');
  }

  get scores() {
    return this.page.getByRole('list', { name: 'Scoreboard' }).getByRole('listitem');
  }

  get roster() {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  key(letter: string) {
    return this.keys.getByRole('button', { name: new RegExp(`^${letter}(,|$)`, 'i') });
  }

  /** Creates a room from the home page, and gives its address. */
  async create(home = './') {
    await this.page.goto(home);
    await this.page.getByLabel('Your name').fill(this.name);
    await this.button('Create a room').click();
    await expect(this.headline).toHaveText('Invite everyone');
    return this.page.url();
  }

  /** Takes a seat from the page that the room's link opens. */
  async giveName() {
    await this.page.getByLabel('Your name').fill(this.name);
    await this.button('Join the room').click();
    await expect(this.button('Room menu')).toBeVisible();
  }

  async join(link: string) {
    await this.page.goto(link);
    await this.giveName();
  }

  /** Opens all of them. */
  async openSettings() {
    await this.page.getByText('Settings').click();
    await this.openMore();
  }

  async openMore() {
    await this.page.getByText('More', { exact: true }).click();
  }

  /** The invite's link, which shows once the browser has refused to copy it. */
  async invite() {
    await this.page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      document.execCommand = () => false;
    });
    await this.button('Copy link').click();
    return this.page.getByLabel('Invite link').inputValue();
  }

  /** Picks an option in the open settings. */
  async choose(setting: string, option: string) {
    const group = this.page.getByRole('group', { name: setting });
    await group.getByRole('radio', { name: option, exact: true }).check();
  }

  async start() {
    await this.button('Start the game').click();
  }

  async typeSecret(word: string, { category = '', hint = '' } = {}) {
    await this.secretBox.fill(word);
    if (category) await this.page.getByLabel('Category (optional)').fill(category);
    if (hint) await this.page.getByLabel('Hint (optional)').fill(hint);
  }

  /** For a word that the spelling check knows. */
  async setWord(word: string, extras = {}) {
    await expect(this.headline).toHaveText('You choose the word!');
    await this.typeSecret(word, extras);
    await this.button('Choose this word').click();
    await expect(this.word).toBeVisible();
  }

  /** Waits for the turn, plays a letter, and waits for its verdict. The last one takes the keys away. */
  async guess(letter: string) {
    await this.key(letter).click();
    await expect(
      this.keys.getByRole('button', { name: letter.toUpperCase(), exact: true }),
    ).toHaveCount(0);
    await expect(this.key(letter).and(this.page.getByLabel('almost'))).toHaveCount(0);
  }

  async guessWord(word: string) {
    await this.wordBox.fill(word);
    await this.button('Guess').click();
  }

  /** Runs an item of the room's menu that asks first. */
  async confirm(item: string) {
    await this.button('Room menu').click();
    await this.#agreeTo(item);
  }

  async #agreeTo(item: string) {
    await this.button(item).click();
    await this.page
      .getByRole('dialog', { name: item })
      .getByRole('button', { name: item })
      .last()
      .click();
  }

  /** Opens a folded section of the room's menu. */
  async openInMenu(section: string) {
    await this.button('Room menu').click();
    await this.page.getByRole('dialog').getByText(section, { exact: true }).click();
  }

  /** As the host, with the list of players in view: runs one of a player's actions. */
  async manage(name: string, action: string) {
    await this.button(`Manage ${name}`).click();
    await this.#agreeTo(action);
  }

  /** Holds "peek" down while `look` runs. */
  async peeking(look: () => Promise<void>) {
    await this.button('Hold to peek').hover();
    await this.page.mouse.down();
    await look();
    await this.page.mouse.up();
  }

  async expectScore(name: string, points: number) {
    const row = this.scores.filter({ has: this.page.getByText(name, { exact: true }) });
    await expect(row).toHaveText(new RegExp(`\\s${points}\\s+points\\s*$`));
  }
}
