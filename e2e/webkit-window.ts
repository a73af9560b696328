import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { freePort } from '../apps/server/test/programs.ts';
import { expect } from './fixtures.ts';

/** Only a guard against a hang. */
const WAIT_MS = 30_000;

/** WebDriver refuses a click under the page's shield against double taps, so a press waits for it to go. */
const UNSHIELDED = '[not(//div[@role = "presentation"])]';

async function call(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** A WebKitGTK window with an English interface, driven by the W3C WebDriver protocol. */
export class WebKitWindow {
  readonly #programs: ChildProcess[];
  readonly #session: string;

  constructor(programs: ChildProcess[], session: string) {
    this.#programs = programs;
    this.#session = session;
  }

  /** A driver serves one session, and WebKitGTK has no headless mode, so each gets a display too. */
  static async open(size: { width: number; height: number }): Promise<WebKitWindow> {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(createInterface(screen.stdout), 'line');
    const port = await freePort();
    const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      env: {
        ...process.env,
        DISPLAY: `:${display}`,
        GDK_BACKEND: 'x11',
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        LC_ALL: 'C.UTF-8',
      },
      stdio: 'ignore',
    });
    const programs = [driver, screen];
    process.once('exit', () => programs.forEach((program) => program.kill()));
    const origin = `http://127.0.0.1:${port}`;
    await expect.poll(() => call('GET', `${origin}/status`).catch(() => false)).toBeTruthy();
    const { sessionId } = await call('POST', `${origin}/session`, {
      capabilities: { alwaysMatch: { timeouts: { implicit: WAIT_MS } } },
    });
    const window = new WebKitWindow(programs, `${origin}/session/${sessionId}`);
    await window.#post('window/rect', size);
    return window;
  }

  async close(): Promise<void> {
    await call('DELETE', this.#session);
    for (const program of this.#programs) program.kill();
  }

  goto(url: string): Promise<void> {
    return this.#post('url', { url });
  }

  reload(): Promise<void> {
    return this.#post('refresh');
  }

  url(): Promise<string> {
    return call('GET', `${this.#session}/url`);
  }

  /** Runs the body of a function in the page, and awaits what it returns. */
  run(script: string): Promise<unknown> {
    return this.#post('execute/sync', { script, args: [] });
  }

  /** Waits for a heading, a paragraph or a label that holds `text`. */
  async sees(text: string): Promise<void> {
    await this.#find(
      `//main//*[contains(text(), "${text}") or contains(@aria-label, "${text}")] | //h1[contains(., "${text}")]`,
    );
  }

  async press(name: string): Promise<void> {
    const button = await this.#find(
      `//button[normalize-space() = "${name}"][not(@disabled)]${UNSHIELDED}`,
    );
    await this.#post(`element/${button}/click`);
  }

  async type(label: string, text: string): Promise<void> {
    const labels = `//label[contains(., "${label}")]`;
    const field = await this.#find(`${labels}//input | //input[@id = ${labels}/@for]`);
    await this.#post(`element/${field}/value`, { text });
  }

  /** Taps each letter in turn, and waits for its verdict. The last one takes the keys away. */
  async guess(letters: string): Promise<void> {
    for (const letter of letters) {
      const key = `//button[@value = "${letter}"][not(@aria-label)]`;
      await this.#post(`element/${await this.#find(`${key}[not(@disabled)]${UNSHIELDED}`)}/click`);
      await this.#find(`/html[not(${key})]`);
    }
  }

  /** Saves a picture of the page, once what is appearing has appeared. */
  async screenshot(file: string): Promise<void> {
    await this.run(`return document.fonts.ready.then(() => {
      for (const each of document.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
      // The driver waits for the next paint, which a still page never makes.
      window.repainting = document.body.animate({ opacity: [1, 0.99] }, { duration: 200, iterations: Infinity });
    })`);
    writeFileSync(file, await call('GET', `${this.#session}/screenshot`), 'base64');
    await this.run('window.repainting.cancel()');
  }

  async #find(xpath: string): Promise<string> {
    const element = await this.#post('element', { using: 'xpath', value: xpath });
    return Object.values<string>(element).join();
  }

  #post(command: string, body = {}) {
    return call('POST', `${this.#session}/${command}`, body);
  }
}
