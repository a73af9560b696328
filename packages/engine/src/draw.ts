import { pick, type Random } from './random.ts';
import type { Entry } from './secret.ts';

export interface Draw<Item> {
  entry: Item;
  /** The words drawn so far, to pass to the next draw. */
  drawn: string[];
}

/** Draws a word that has not come up yet, and starts over only when the pool is used up. */
export function drawFresh<Item extends Entry>(
  pool: readonly Item[],
  drawn: readonly string[],
  random: Random,
): Draw<Item> | undefined {
  // Most first picks are fresh, which spares going through the pool. Every fresh word stays as likely.
  const first = pick(pool, random);
  if (first && !drawn.includes(first.word)) return { entry: first, drawn: [...drawn, first.word] };

  const seen = new Set(drawn);
  const fresh = pick(
    pool.filter(({ word }) => !seen.has(word)),
    random,
  );
  if (fresh) return { entry: fresh, drawn: [...drawn, fresh.word] };

  const notTheLast = pool.filter(({ word }) => word !== drawn.at(-1));
  const entry = pick(notTheLast, random) ?? pool[0];
  if (!entry) return undefined;
  const inPool = new Set(pool.map(({ word }) => word));
  return { entry, drawn: [...drawn.filter((word) => !inPool.has(word)), entry.word] };
}
