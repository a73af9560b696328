import { ownView, present, remainingMs, seatByKey, sharedView } from '@forca/engine';
import type { OwnView, Room, Seat } from '@forca/engine';
import { canWait, ownUpdate, sharedUpdate } from '@forca/protocol';
import type { Farewell, Snapshot, Update, Versioned as Frame } from '@forca/protocol';
import type { Clock } from '../clock.ts';
import type { Versioned } from '../store/collection.ts';
import { Alarm } from './alarm.ts';

/** With more connections than this, news that can wait is gathered up and sent at a pace. */
const CROWD = 16;
const PLAYER_PACE_MS = 1000;
const SPECTATOR_PACE_MS = 200;

export interface Viewer {
  id: string;
  /** Null for a spectator. */
  keyHash: string | null;
  dismiss(reason: Farewell): void;
}

/** Sends one update to many viewers, encoding it once. */
export type Deliver = (viewerIds: string[], update: Update) => void;

/** What a viewer was last sent. Those who are level share one frame, and so one update. */
interface Seen {
  frame: Frame;
  own: OwnView;
  /** When it last got the room's news, rather than just its own. */
  at: number;
}

interface Parcel {
  update: Update;
  urgent: boolean;
  viewerIds: string[];
}

/** This server's connections to one room. Stored state leaves the server only through here. */
export class Audience {
  readonly #clock: Clock;
  readonly #deliver: Deliver;
  readonly #viewers = new Map<Viewer, Seen>();
  readonly #pacer: Alarm;
  #latest: { room: Room; frame: Frame } | undefined;

  constructor(clock: Clock, deliver: Deliver) {
    this.#clock = clock;
    this.#deliver = deliver;
    this.#pacer = new Alarm(clock, () => this.#send());
  }

  /** The viewer's whole view, from which its updates now lead. Undefined if it is dismissed. */
  snapshotFor(viewer: Viewer): Snapshot | undefined {
    if (!this.#latest) return this.#dismiss(viewer, 'room-not-found');
    const { room, frame } = this.#latest;
    const seat = viewer.keyHash === null ? undefined : seatByKey(room, viewer.keyHash);
    if (viewer.keyHash !== null && !seat) return this.#dismiss(viewer, 'no-seat');
    const [own, now] = [ownView(room, seat), this.#clock.now()];
    this.#viewers.set(viewer, { frame, own, at: now });
    return { version: frame.version, view: present(frame.view, own, remainingMs(room, now)) };
  }

  remove(viewer: Viewer): void {
    this.#viewers.delete(viewer);
    if (this.#viewers.size === 0) this.#pacer.stop();
  }

  show(stored: Versioned<Room> | undefined): void {
    this.#latest = stored && {
      room: stored.value,
      frame: { version: stored.version, view: sharedView(stored.value) },
    };
    if (stored) this.#send();
    else for (const viewer of this.#viewers.keys()) this.#dismiss(viewer, 'room-not-found');
  }

  #send(): void {
    if (!this.#latest) return;
    const { room, frame } = this.#latest;
    const now = this.#clock.now();
    const remaining = remainingMs(room, now);
    const seats = new Map<string | null, Seat>(room.seats.map((seat) => [seat.keyHash, seat]));
    const parcels = new Map<Frame, Parcel>();

    for (const [viewer, seen] of this.#viewers) {
      if (seen.frame === frame) continue;
      const seat = viewer.keyHash === null ? undefined : seats.get(viewer.keyHash);
      if (viewer.keyHash !== null && !seat) {
        this.#dismiss(viewer, 'no-seat');
        continue;
      }
      let parcel = parcels.get(seen.frame);
      if (!parcel) {
        const update = sharedUpdate(seen.frame, frame, remaining);
        const urgent = this.#viewers.size <= CROWD || !canWait(update);
        parcels.set(seen.frame, (parcel = { update, urgent, viewerIds: [] }));
      }

      const dueAt = parcel.urgent
        ? now
        : nextBeat(seen.at, seat ? PLAYER_PACE_MS : SPECTATOR_PACE_MS);
      const due = dueAt <= now;
      const { version } = seen.frame;
      const shared: Update = due ? parcel.update : [version, version, remaining, null];
      const own = ownView(room, seat);
      const update = ownUpdate(shared, seen.own, own);
      seen.own = own;
      if (update !== shared) this.#deliver([viewer.id], update);
      else if (due) parcel.viewerIds.push(viewer.id);

      if (due) Object.assign(seen, { frame, at: now });
      else this.#pacer.ringBy(dueAt);
    }
    for (const { viewerIds, update } of parcels.values()) {
      if (viewerIds.length > 0) this.#deliver(viewerIds, update);
    }
  }

  #dismiss(viewer: Viewer, reason: Farewell): undefined {
    this.remove(viewer);
    viewer.dismiss(reason);
  }
}

/** The first beat a whole pace after `time`. Beats are common to all, so that viewers draw level. */
function nextBeat(time: number, paceMs: number): number {
  return Math.ceil(time / paceMs) * paceMs + paceMs;
}
