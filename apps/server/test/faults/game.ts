import { isDeepStrictEqual } from 'node:util';
import { fetchHistory, newSeatKey, openRoom, RoomClient } from '@forca/client';
import { Actor, isOnline, LANGUAGE, reaches } from './actor.ts';
import { auditCommands, auditGuesses, movesByRound } from './audit.ts';
import { Table } from './table.ts';

const NAMES = ['Ana', 'Bia', 'João', 'Duda'];

/** But for the time left, which depends on when a view was made. */
function sameView(...clients) {
  const timeless = (key, value) => (key === 'remainingMs' ? 0 : value);
  return isDeepStrictEqual(
    ...clients.map(({ state }) => JSON.parse(JSON.stringify(state.view, timeless))),
  );
}

/** What a player may have earned in a round besides their guesses. */
function extrasFor({ name }, { mode, words }, solved) {
  if (mode === 'race' && solved) return [15, 10, 5];
  const given = words?.find(({ setter }) => setter === name);
  // Nothing is paid for a word from the bank, or for one whose guesser was cut off.
  return given ? [0, given.outcome === 'won' ? 5 * given.errors : 15] : [0];
}

/** Four players in one room, game after game. */
export class Game extends Table {
  #actors = [];
  #settings;
  #code;
  #history;

  constructor({ mode, rules }, options) {
    super(`${mode}, ${rules}`, options);
    // No timers: a turn that ran out would look like a lost one.
    this.#settings = { mode, rules, language: LANGUAGE, turnSeconds: 0, rounds: 2 };
  }

  async open(base) {
    const hostKey = newSeatKey();
    const room = { key: hostKey, name: NAMES[0], settings: this.#settings };
    const { code } = (await openRoom(base, room)).value;
    this.#code = code;
    for (const name of NAMES) {
      const key = name === room.name ? hostKey : undefined;
      const [link, random] = [await this.addLink(), this.newRandom()];
      const actor = new Actor({ link, code, key, name, random, onAnswer: this.onAnswer });
      this.#actors.push(actor);
      await reaches(actor, isOnline);
    }
    this.#actors[0].subscribe(({ view }) => (this.rounds = Math.max(0, view.lastRoundId - 1)));
    for (const actor of this.#actors) actor.play();
  }

  get clients() {
    return this.#actors;
  }

  connected() {
    return Promise.all(this.#actors.map((actor) => reaches(actor, isOnline)));
  }

  dropped(index) {
    return reaches(this.#actors[index], ({ status }) => status === 'offline');
  }

  async rest() {
    await Promise.all(this.#actors.map((actor) => actor.rest()));
    // The pause holds the reveal's timer, so that nothing moves during the audit.
    await this.#actors[0].perform({ type: 'pause' });
  }

  /** Each client's own view, made of updates, must come to equal a new connection's snapshot. */
  async inspect(base) {
    for (const actor of this.#actors) {
      const fresh = new RoomClient({ base, code: this.#code, key: actor.key });
      await reaches(fresh, isOnline);
      await Promise.race(
        [actor, fresh].map((client) => reaches(client, () => sameView(actor, fresh))),
      );
      fresh.close();
    }
    this.#history = (await fetchHistory(base, this.#code)).value.rounds;
  }

  *audit(ledgers) {
    const ledger = ledgers.take(`room:${this.#code}`);
    yield* ledger.findings;
    for (const actor of this.#actors) {
      yield* auditCommands(actor, ledger);
      const moves = movesByRound(actor.log);
      for (const record of ledger.records.values()) {
        const stored = record.players.find(({ seat }) => seat === actor.seat) ?? {};
        yield* auditGuesses(`Round ${record.id}, ${actor.seat}`, moves.get(record.id), stored, {
          // A duel has its words in the order of their guessers' seats.
          word: (record.words?.[actor.seat.slice(1) - 1] ?? record).word,
          extras: extrasFor(actor, record, stored.solved),
          votes: record.mode === 'vote',
        });
      }
    }
    const kept = [...ledger.records.keys()].slice(-100);
    if (this.#history && `${this.#history.map(({ id }) => id)}` !== `${kept}`)
      yield 'The history is not the rounds played';
  }

  close() {
    for (const actor of this.#actors) {
      void actor.rest();
      actor.close();
    }
    super.close();
  }
}
