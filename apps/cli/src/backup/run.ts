import {
  backUp,
  openStore,
  restore,
  systemClock,
  type Store,
  type StoreChoice,
} from '@forca/server';
import { explainingFailure } from '../operator-failure.ts';

function withStore(
  choice: StoreChoice & { guest?: boolean },
  work: (store: Store) => Promise<string>,
): Promise<void> {
  return explainingFailure(async () => {
    // A lost connection fails the work itself, which then says so.
    const store = await openStore({ ...choice, clock: systemClock, onError: () => undefined });
    try {
      console.log(await work(store));
    } finally {
      await store.close();
    }
  });
}

export function runBackup(file: string, choice: StoreChoice): Promise<void> {
  return withStore(
    { ...choice, guest: true },
    async (store) => `Documents saved to ${file}: ${await backUp(store, file, systemClock)}`,
  );
}

export function runRestore(file: string, choice: StoreChoice): Promise<void> {
  return withStore(
    choice,
    async (store) => `Documents restored from ${file}: ${await restore(store, file, systemClock)}`,
  );
}
