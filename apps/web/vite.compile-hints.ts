import type { Plugin } from 'vite';

/** The chunks of which most functions run before the first board is drawn. */
const EAGER = ['shell', 'room'];

/**
 * Has Chrome compile these chunks on another thread as they download, rather than each function at
 * its first call, while the player waits. Other browsers see a comment.
 */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // It counts only ahead of all code, and Vite puts its own ahead of a banner.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && EAGER.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
