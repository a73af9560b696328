// A room played by name, on a clock that moves only when a test says so.
import { apply, createRoom, nextDeadline, seatByKey, viewOf } from '../src/index.ts';

/** So that an action which changes the room it was given throws. */
export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

export class Table {
  now = 1_000_000;
  #commands = 0;
  #names = new Map([['s1', 'Ana']]);

  /** Ana is the host. Each player's key is their name. */
  constructor(guests = ['Bia', 'Caio'], settings = {}, extras = {}) {
    const plan = { keyHash: 'Ana', name: 'Ana', settings, seed: [1, 2, 3, 4], ...extras };
    this.room = createRoom(plan, this.now).value;
    this.connect('Ana', ...guests);
  }

  /** Gives `ok` or the code of the refusal. */
  attempt(action) {
    const result = apply(frozen(this.room), action, this.now);
    if (!result.ok) return result.code;
    this.room = result.value;
    for (const seat of this.room.seats) this.#names.set(seat.id, seat.keyHash || seat.name);
    return 'ok';
  }

  act(action) {
    const answer = this.attempt(action);
    if (answer !== 'ok') throw new Error(`${answer}: ${JSON.stringify(action)}`);
    return this;
  }

  /** A command for the current turn, unless `fields` names another. */
  command(name, type, fields = {}) {
    const turn = this.view().round?.turn?.id;
    const command = { id: `c${++this.#commands}`, type, turn, ...fields };
    return { type: 'command', keyHash: name, command };
  }

  answer(name, type, fields) {
    return this.attempt(this.command(name, type, fields));
  }

  send(name, type, fields) {
    return this.act(this.command(name, type, fields));
  }

  connect(...names) {
    for (const name of names) this.act({ type: 'connect', keyHash: name, name, server: 'one' });
    return this;
  }

  drop(...names) {
    for (const name of names) this.act({ type: 'disconnect', keyHash: name, server: 'one' });
    return this;
  }

  start() {
    return this.send('Ana', 'start');
  }

  set(word = 'banana', fields = {}) {
    return this.send(this.setter, 'setWord', { word, ...fields });
  }

  deal(...words) {
    return this.act({ type: 'deal', pool: words.map((word) => ({ word })) });
  }

  /** Each guess is made by whoever has the turn. */
  guess(...texts) {
    for (const text of texts) {
      if (text.length === 1) this.send(this.holder, 'guessLetter', { letter: text });
      else this.send(this.holder, 'guessWord', { word: text });
    }
    return this;
  }

  /** Guesses or votes by one player, in a mode where nobody waits for a turn. */
  play(name, ...texts) {
    for (const word of texts) this.send(name, 'guessWord', { word });
    return this;
  }

  /** A whole round, solved at the first guess, and its reveal. */
  playRound() {
    return this.set('banana').guess('banana').wait(8);
  }

  /** Ticks at every deadline on the way, as a server does. */
  wait(seconds) {
    const end = this.now + seconds * 1000;
    while ((nextDeadline(this.room) ?? Infinity) <= end) {
      this.now = nextDeadline(this.room);
      this.act({ type: 'tick' });
    }
    this.now = end;
    return this;
  }

  /** With no name, a spectator's. */
  view(name) {
    return viewOf(this.room, seatByKey(this.room, name), this.now);
  }

  id(name) {
    return this.room.seats.find((seat) => (seat.keyHash || seat.name) === name).id;
  }

  player(name) {
    return this.view().players[this.id(name)];
  }

  get phase() {
    return this.view().phase;
  }

  get round() {
    return this.view().round;
  }

  get host() {
    return this.#names.get(this.view().host);
  }

  get setter() {
    return this.#names.get(this.round?.setter);
  }

  get holder() {
    return this.#names.get(this.round?.turn?.seat);
  }

  /** In seat order. */
  get scores() {
    const { order, players } = this.view();
    return order.map((id) => players[id].score);
  }
}

/** Ana has set "banana", with a hint. Bia has the turn, and Caio is next. */
export function guessing(settings = {}, guests = ['Bia', 'Caio']) {
  return new Table(guests, settings).start().set('banana', { hint: 'yellow', category: 'fruit' });
}

export const SIX_MISSES = [...'cdefgh'];
