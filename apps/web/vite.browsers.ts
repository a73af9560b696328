import { transformSync } from '@babel/core';
import classFieldFix from '@babel/plugin-bugfix-safari-class-field-initializer-scope';
import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import type { Plugin } from 'vite';

/** The browsers in .browserslistrc, as the bundler names them. */
export const TARGETS = browserslistToEsbuild();

/**
 * Safari 15 has class fields, but loses variables in an initializer with parentheses (WebKit bug
 * 236843). The bundler's remedy rewrites every class, which adds 3 KB to a room's page. So the pages
 * keep their fields, the only syntax that it treats differently for Safari 16, and get Babel's fix.
 */
export function keepClassFields(): Plugin {
  const target = TARGETS.map((browser) => browser.replace(/^(safari|ios)15.*/, '$116'));
  return {
    name: 'keep-class-fields',
    config: () => ({ build: { rolldownOptions: { transform: { target } } } }),
    // After the minifier, which would undo it.
    generateBundle(_options, bundle) {
      const options = {
        plugins: [classFieldFix],
        minified: true,
        configFile: false,
        babelrc: false,
      };
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = transformSync(file.code, options).code;
      }
    },
  };
}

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
