import { newSeatKey, openRoom } from '@forca/client';
import { urlOf } from '../app/address.ts';
import { router } from '../app/router.svelte.ts';
import type { Explainable } from '../i18n/explain.ts';
import { interfaceLanguage } from '../i18n/text.svelte.ts';
import { holdSeat } from '../room/saved-seats.ts';
import { roomPath } from '../room/streamer/streaming.svelte.ts';

/** Opens a room in the interface language and goes there as its host, or gives the refusal. */
export async function createRoom(name: string): Promise<Explainable | void> {
  const key = newSeatKey();
  const opened = await openRoom(urlOf('.'), {
    key,
    name,
    settings: { language: interfaceLanguage() },
  });
  if (!opened.ok) return opened;
  const { code } = opened.value;
  holdSeat({ code, key, name, visitedAt: Date.now(), seenRound: 0 });
  await router.go(roomPath(code));
}
