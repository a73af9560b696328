import type { Clock } from '../clock.ts';
import type { Store } from './store.ts';

export interface StoreChoice {
  /** The folder of the SQLite database. */
  data: string;
}

/** @throws StartupError when the store cannot be used. */
export async function openStore({ data }: StoreChoice, clock: Clock): Promise<Store> {
  const { SqliteStore } = await import('./sqlite.ts');
  return new SqliteStore({ folder: data, clock });
}
