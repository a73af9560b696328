import type { RoomInfo } from '@forca/protocol';

/** The description of its room that the server sent with this page. It is given once, while fresh. */
export function takeSentInfo(code: string): RoomInfo | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name=room]');
  tag?.remove();
  const samePage = performance.getEntriesByType('navigation')[0]?.name === location.href;
  return tag && samePage ? { ...(JSON.parse(tag.content) as RoomInfo), code } : undefined;
}
