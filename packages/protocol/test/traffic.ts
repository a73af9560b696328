// What a server would send to one viewer, built as a server builds it.
import { ownView, remainingMs, seatByKey, sharedView } from '@forca/engine';
import { ownUpdate, sharedUpdate } from '../src/index.ts';

export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** The update from one room to a later one, for the holder of a key or else a spectator. */
export function updateBetween(before, after, now, keyHash, version = 0) {
  const shared = sharedUpdate(
    { version, view: sharedView(before) },
    { version: version + 1, view: sharedView(after) },
    remainingMs(after, now),
  );
  const own = (room) => ownView(room, seatByKey(room, keyHash));
  return ownUpdate(shared, own(before), own(after));
}
