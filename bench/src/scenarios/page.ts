import { gzipSync } from 'node:zlib';
import { chromium, type Page, type Response } from '@playwright/test';
import type { RunningServer } from '../servers/launch.ts';
import { newKey, post } from '../tables/forca-http.ts';
import { ForcaRoom } from '../tables/forca-room.ts';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

interface Figures {
  /** From following the link until a letter can be pressed, the name being typed in no time. */
  playableMs: number;
  gzippedScriptBytes: number;
  /** Scripts and style sheets that came uncompressed, or are not cached for good. */
  carelessAssets: number;
}

/** Runs in the page, so that the driver's round trips to the browser are not counted. */
function joinAsSoonAsPossible(): void {
  const whenThere = (selector: string, then: (element: HTMLInputElement) => void): void => {
    const look = (): void => {
      const element = document.querySelector<HTMLInputElement>(selector);
      requestAnimationFrame(element ? () => then(element) : look);
    };
    look();
  };
  whenThere('form input', (name) => {
    name.value = 'Guest';
    name.dispatchEvent(new Event('input', { bubbles: true }));
    setTimeout(() => name.form?.requestSubmit());
    whenThere('[data-test=letter]:not([disabled], [aria-disabled=true])', () =>
      performance.mark('playable'),
    );
  });
}

async function timeOf(page: Page, mark: string): Promise<number> {
  const time = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime,
    mark,
    { polling: 250 },
  );
  return (await time.jsonValue()) ?? NaN;
}

function isCareless(response: Response): boolean {
  const headers = response.headers();
  return !headers['content-encoding'] || !headers['cache-control']?.includes('immutable');
}

/** A newcomer on a slow phone, with nothing cached, follows a link. */
async function follow(link: string): Promise<Figures> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: QUIET });
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    locale: 'pt-BR',
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const assets: Response[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && assets.push(response));
  await page.addInitScript(joinAsSoonAsPossible);
  await page.goto(link, { waitUntil: 'commit' });

  const playableMs = await timeOf(page, 'playable');
  const scripts = await Promise.all(
    assets.filter((asset) => asset.url().endsWith('.js')).map((script) => script.body()),
  );
  const figures = {
    playableMs,
    gzippedScriptBytes: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0),
    carelessAssets: assets.filter(isCareless).length,
  };
  await browser.close();
  return figures;
}

export async function roomPage({ base }: RunningServer): Promise<Figures> {
  // In `vote`, a late joiner may play at once.
  const room = await new ForcaRoom(base).open(4, { mode: 'vote', turnSeconds: 0 });
  await room.moveOn();
  return follow(`${base}r/${room.code}`);
}

export async function challengePage({ base }: RunningServer): Promise<Figures> {
  const challenge = { key: newKey(), name: 'Sender', word: 'elephant', language: 'en' };
  const { code } = await post<{ code: string }>(`${base}api/challenges`, challenge);
  return follow(`${base}r/${code}`);
}
