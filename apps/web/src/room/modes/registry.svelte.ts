import type { PlayMode } from '@forca/engine';
import type { Part } from '../../i18n/catalogue.ts';
import { loadText } from '../../i18n/text.svelte.ts';
import type { ModePage } from './mode.ts';
import turns from './turns/page.ts';

/** For a mode that keeps its wording in a part of its own. */
async function withText<Module>(part: Part, loading: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([loading, loadText([part])]);
  return module;
}

/** Each mode's folder. The default mode comes with the page, and the others on demand. */
const SOURCES: Record<PlayMode, () => Promise<{ default: ModePage }>> = {
  turns: async () => ({ default: turns }),
  race: () => import('./race/page.ts'),
  vote: () => withText('vote', import('./vote/page.ts')),
  duel: () => withText('duel', import('./duel/page.ts')),
  challenge: () => withText('challenge', import('./challenge/page.ts')),
};

/** The modes whose code has arrived. */
export const modePages: Partial<Record<PlayMode, ModePage>> = $state({ turns });

export async function loadModePage(name: PlayMode): Promise<ModePage> {
  const page = modePages[name] ?? (await SOURCES[name]()).default;
  modePages[name] ??= page;
  return page;
}

/** Fetches a mode ahead of its first round. The play area reports a failure, once it needs the mode. */
export function prefetchModePage(name: PlayMode): void {
  loadModePage(name).catch(() => {});
}
