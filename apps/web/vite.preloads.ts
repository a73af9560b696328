import type { Plugin, Rolldown } from 'vite';

/** The modules that the room's route asks for: its page, and its text in each language. */
const PARTS: Record<string, RegExp> = {
  page: /room\/RoomPage\.svelte$/,
  pt: /i18n\/pt\/(common|room)\.ts$/,
  en: /i18n\/en\/(common|room)\.ts$/,
  es: /i18n\/es\/(common|room)\.ts$/,
};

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
      const lists = Object.entries(PARTS).map(([part, pattern]) => {
        const roots = chunks.filter(({ moduleIds }) =>
          moduleIds.some((id) => pattern.test(id.replaceAll('\\', '/'))),
        );
        if (roots.length === 0) this.error(`No module matches ${pattern}`);
        return [part, [...filesOf(roots, bundle)].filter((file) => !inEveryPage.has(file))];
      });
      const source = JSON.stringify(Object.fromEntries(lists));
      this.emitFile({ type: 'asset', fileName: 'room-preloads.json', source });
    },
  };
}
