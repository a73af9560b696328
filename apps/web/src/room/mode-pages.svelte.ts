import type { ModeName, RoundView, View } from '@forca/engine';
import type { Component } from 'svelte';
import { loadText } from '../i18n/text.svelte.ts';
import type { Headline } from './play/headline.ts';
import type { RoomSession } from './session.svelte.ts';
import turns from './turns/page.ts';

export type RoundProps = { session: RoomSession; round: RoundView };

/** All that the page knows of one mode. */
export interface ModePage {
  /** The play area, from the first guess to the reveal. */
  Area: Component<RoundProps>;
  /** Goes with the scoreboard, and shows what the others are doing. */
  Side?: Component<RoundProps>;
  guessing(session: RoomSession, round: RoundView): Headline;
  /** For a round that was won or lost, where naming its one solver does not tell the story. */
  revealed?(session: RoomSession, round: RoundView): Headline;
  /** Sounds and announces what has changed within one round. */
  cue?(session: RoomSession, round: RoundView, before: View): void;
}

const SOURCES: Record<ModeName, () => Promise<[ModePage, ...unknown[]]>> = {
  turns: async () => [turns],
  race: () =>
    Promise.all([import('./race/page.ts').then((file) => file.default), loadText(['race'])]),
  vote: () =>
    Promise.all([import('./vote/page.ts').then((file) => file.default), loadText(['vote'])]),
};

/** The modes whose code and text have arrived. */
export const modePages: Partial<Record<ModeName, ModePage>> = $state({ turns });

export async function loadModePage(name: ModeName): Promise<ModePage> {
  const page = modePages[name] ?? (await SOURCES[name]())[0];
  modePages[name] ??= page;
  return page;
}

/** Fetches a mode ahead of its first round. The play area reports a failure, once it needs the mode. */
export function prefetchModePage(name: ModeName): void {
  loadModePage(name).catch(() => {});
}
