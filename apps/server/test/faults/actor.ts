import { setTimeout as pause } from 'node:timers/promises';
import { newSeatKey, RoomClient } from '@forca/client';
import { pick } from '@forca/engine';

/** Its dictionary is the quickest to load, which every restarted server has to do. */
export const LANGUAGE = 'en';
/** No two are of one length, so a board tells which it holds. */
export const WORDS = ['fig', 'jukebox', 'umbrella', 'ice cream', 'well-being', 'parallelogram'];
const LETTERS = [...'eeeaaaiioorrllmmubgcnfjkxwptsdhvyqz'];
const BEAT_MS = 100;

/** Everyone moves on one beat, so that players of both servers act at the same instant. */
export const nextBeat = () => pause(BEAT_MS - (Date.now() % BEAT_MS));

export function untriedLetter({ tried }, random) {
  const untried = LETTERS.filter((letter) => !tried.includes(letter));
  return pick(untried, random);
}

export function reaches(client, test) {
  return new Promise((resolve) => {
    const stop = client.subscribe(
      (state) => test(state) && (resolve(state), queueMicrotask(() => stop())),
    );
  });
}

export const isOnline = ({ status }) => status === 'online';

/** A player in a room, who makes whatever move is theirs, and notes each answer. */
export class Actor extends RoomClient {
  /** `{ request, round, hidden, ack }` for each command, in order. `hidden` counts empty cells. */
  log = [];
  #random;
  #onAnswer;
  #busy;
  #playing = true;

  constructor({ link, key = newSeatKey(), random, onAnswer, ...options }) {
    super({ base: link.base, key, ...options });
    Object.assign(this, { link, key, name: options.name });
    this.#random = random;
    this.#onAnswer = onAnswer;
  }

  get seat() {
    return this.state.view.you.seat;
  }

  play() {
    this.subscribe(() => this.#consider());
  }

  /** Resolves once its last command is answered. */
  async rest() {
    this.#playing = false;
    await this.#busy;
  }

  async perform(request) {
    const { round } = this.state.view;
    const hidden = round?.board?.filter((cell) => cell === null).length;
    const ack = await this.send(request);
    this.log.push({ request, round: round?.id, hidden, ack });
    this.#onAnswer(ack);
  }

  #consider() {
    if (!this.#playing || this.#busy || !this.#move()) return;
    this.#busy = this.#act().then(() => {
      this.#busy = undefined;
      this.#consider();
    });
  }

  async #act() {
    await nextBeat();
    const request = this.#move();
    if (request) await this.perform(request);
  }

  #move() {
    if (!isOnline(this.state)) return undefined;
    const { phase, round, you, host, settings } = this.state.view;
    if (you.mayStart) return { type: 'start' };
    if (phase === 'reveal' && host === you.seat) return { type: 'next' };
    if (phase === 'choosing' && round.setter === you.seat) {
      return { type: 'setWord', word: pick(WORDS, this.#random) };
    }
    if (phase !== 'guessing' || round.setter === you.seat || you.vote) return undefined;
    if (round.out.includes(you.seat) || (round.turn.seat ?? you.seat) !== you.seat)
      return undefined;
    const turn = round.turn.id;
    // Under Fair rules a right word stays private, and the round goes on.
    if (settings.rules === 'fair' && this.#random() < 0.1) {
      const word = WORDS.find(({ length }) => length === round.board.length);
      return { type: 'guessWord', turn, word };
    }
    return { type: 'guessLetter', turn, letter: untriedLetter(round, this.#random) };
  }
}
