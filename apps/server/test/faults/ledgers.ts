// A store's log holds every write to each room and attempt. This replays it, and notes what the
// audit needs and what is wrong with the log itself, without calling on the rules' own code.
import { isDeepStrictEqual } from 'node:util';
import { patched } from '../../src/store/patches.ts';

class Ledger {
  findings = [];
  /** By seat, the ids that its commands were stored under, in order. */
  commandIds = new Map();
  /** The rounds that finished, by id. */
  records = new Map();
  #version = 0;
  #document;
  #game = [];
  /** By round, what its word is worth under Fair rules. */
  #pars = new Map();

  /** The last state of the room or attempt. */
  get latest() {
    return this.#document?.value;
  }

  note({ key, version, copy, patch }) {
    const before = this.#document;
    const document = copy ? JSON.parse(copy) : patched(before, patch);
    // SQLite writes a room's row again at the version of its latest patch.
    if (version === this.#version && isDeepStrictEqual(document, before)) return;
    if (version !== this.#version + 1)
      this.findings.push(`${key}: version ${version} came after ${this.#version}`);
    [this.#version, this.#document] = [version, document];
    if (key.startsWith('room:')) this.#noteRoom(this.latest, before?.value);
    else this.#noteCommands('pupil', this.latest.commandIds);
  }

  #noteCommands(seat, remembered) {
    const ids = this.commandIds.get(seat) ?? [];
    const newest = remembered.indexOf(ids.at(-1));
    if (ids.length > 0 && newest < 0)
      this.findings.push(`${seat}: stored command ${ids.at(-1)} was lost`);
    ids.push(...remembered.slice(newest + 1));
    this.commandIds.set(seat, ids);
  }

  #noteRoom(room, before) {
    for (const { id, commandIds } of room.seats)
      this.#noteCommands(id, commandIds.split(' ').slice(0, -1));
    if (room.round?.play) this.#pars.set(room.round.id, room.round.play.par);
    if (before?.phase === 'finished' && room.phase !== 'finished') this.#game = [];
    for (const record of room.records.filter(({ id }) => !this.records.has(id))) {
      this.records.set(record.id, record);
      this.#game.push(record);
      const par = this.#pars.get(record.id) ?? record.setterPoints;
      if (record.setterPoints !== par)
        this.findings.push(`Round ${record.id} paid ${record.setterPoints} for a par of ${par}`);
    }
    if (room.phase === 'finished') this.#checkScores(room);
  }

  #checkScores(room) {
    for (const { id, name, score } of room.seats) {
      const earned = this.#game.map(
        ({ players, setter, setterPoints }) =>
          (setter === name ? setterPoints : 0) +
          (players.find(({ seat }) => seat === id)?.points ?? 0),
      );
      const sum = earned.reduce((total, points) => total + points, 0);
      if (sum !== score)
        this.findings.push(`${id} has ${score} points, but its rounds add up to ${sum}`);
    }
  }
}

/** A ledger for each room and attempt. A write has `key`, `version`, and `copy` or `patch`. */
export async function ledgersOf(writes) {
  const byKey = new Map();
  for await (const write of writes) {
    if (!/^(room|lesson-attempt):/.test(write.key)) continue;
    if (!byKey.has(write.key)) byKey.set(write.key, new Ledger());
    byKey.get(write.key).note(write);
  }
  return {
    /** Each is given once. A document that was never stored has an empty one. */
    take(key) {
      const ledger = byKey.get(key) ?? new Ledger();
      byKey.delete(key);
      return ledger;
    },
    untaken: () => [...byKey],
  };
}
