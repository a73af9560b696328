import type { Plugin, Rolldown } from 'vite';

type Part = [name: string, module: string];

const LANGUAGES = ['pt', 'en', 'es'];
const LAZY_MODES = ['race', 'vote'];

/** The modules that a room asks for: its page, its mode, and the text of both in each language. */
const PARTS: Part[] = [
  ['page', 'room/RoomPage.svelte'],
  ...LAZY_MODES.map((mode): Part => [mode, `room/${mode}/page.ts`]),
  ...LANGUAGES.flatMap((language): Part[] => [
    [language, `i18n/${language}/room.ts`],
    ...LAZY_MODES.map((mode): Part => [`${language} ${mode}`, `i18n/${language}/${mode}.ts`]),
  ]),
];

/** The files of some chunks, and of all that they import. */
function filesOf(roots: Rolldown.OutputChunk[], bundle: Rolldown.OutputBundle): Set<string> {
  const files = new Set(roots.map(({ fileName }) => fileName));
  for (const file of files) {
    const chunk = bundle[file];
    if (chunk?.type !== 'chunk') continue;
    for (const next of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])])
      files.add(next);
  }
  return files;
}

/** Writes room-preloads.json, by which the server names a room's files in the page that it sends. */
export function roomPreloads(): Plugin {
  return {
    name: 'room-preloads',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const inEveryPage = filesOf(
        chunks.filter(({ isEntry }) => isEntry),
        bundle,
      );
      const lists = PARTS.map(([part, module]) => {
        const roots = chunks.filter(({ moduleIds }) =>
          moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(module)),
        );
        if (roots.length === 0) this.error(`No module matches ${module}`);
        return [part, [...filesOf(roots, bundle)].filter((file) => !inEveryPage.has(file))];
      });
      const source = JSON.stringify(Object.fromEntries(lists));
      this.emitFile({ type: 'asset', fileName: 'room-preloads.json', source });
    },
  };
}
