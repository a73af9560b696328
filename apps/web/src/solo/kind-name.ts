import type { GameLabel } from '@forca/engine';
import { localeTag, t } from '../i18n/text.svelte.ts';

/** What kind of game it is. A daily word other than today's says which day's it is. */
export function kindName({ kind, day }: GameLabel, today: string): string | undefined {
  if (kind === 'drawn') return undefined;
  if (day === undefined || day === today) return t.solo.kinds[kind];
  const format = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return t.solo.daily.ofDay(new Date(day).toLocaleDateString(localeTag(), format));
}
