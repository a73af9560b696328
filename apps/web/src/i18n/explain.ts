import type { Catalogue } from './catalogue.ts';
import { t } from './text.svelte.ts';

export interface Explainable {
  code: keyof Catalogue['refusals'];
  detail?: string;
}

/** A refusal in the player's language. It needs the `refusals` part. */
export function explain({ code, detail }: Explainable): string {
  // A newer server may know a code that this page does not.
  const message = t.refusals[code] ?? t.refusals['wrong-phase'];
  return typeof message === 'string' ? message : message(detail);
}
