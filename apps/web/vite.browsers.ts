import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import type { Plugin } from 'vite';

/** The browsers in .browserslistrc, as the bundler names them. */
export const TARGETS = browserslistToEsbuild();

const NAMES: Record<string, string> = {
  safari: 'Safari',
  ios_saf: 'iOS/iPadOS',
  chrome: 'Chrome',
  edge: 'Edge',
  firefox: 'Firefox',
  samsung: 'Samsung Internet',
};

/** Lists the oldest supported browsers in the page's notice to older ones. */
export function nameBrowsers(): Plugin {
  // Browserslist gives the newest version first.
  const oldest = Object.fromEntries(browserslist().map((browser) => browser.split(' ')));
  const list = Object.entries(oldest).map(([id, version]) => `${NAMES[id] ?? id} ${version}+`);
  return {
    name: 'name-browsers',
    transformIndexHtml: (html) => html.replace('<!--browsers-->', list.join(' · ')),
  };
}
