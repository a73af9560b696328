import { RoomClient } from '@forca/client';
import { pick } from '@forca/engine';

const WORDS = ['jabuticaba', 'coração', 'guarda-chuva', 'paralelepípedo', 'uva', 'pão de queijo'];
const LETTERS = [...'aaaeeiioourrsctbpdcuvjlqhgzxkwy'];

/** A player who takes a moment, then makes whatever move is theirs, and notes each answer. */
export class Actor extends RoomClient {
  /** `{ request, round, ack }` for each command, in order. */
  log = [];
  #random;
  #onAnswer;
  #busy;
  #playing = true;

  constructor({ random, onAnswer, ...options }) {
    super(options);
    this.#random = random;
    this.#onAnswer = onAnswer;
  }

  play() {
    this.subscribe(() => this.#consider());
  }

  /** Resolves once its last command is answered. */
  async rest() {
    this.#playing = false;
    await this.#busy;
  }

  #consider() {
    if (!this.#playing || this.#busy || !this.#move()) return;
    this.#busy = this.#act().then(() => {
      this.#busy = undefined;
      this.#consider();
    });
  }

  async #act() {
    // On a shared beat, so that players of both servers act at the same instant.
    await new Promise((resolve) => setTimeout(resolve, 100 - (Date.now() % 100)));
    const request = this.#move();
    if (request) await this.perform(request);
  }

  async perform(request) {
    const round = this.state.view.round?.id;
    const ack = await this.send(request);
    this.log.push({ request, round, ack });
    this.#onAnswer(ack);
  }

  #move() {
    if (this.state.status !== 'online') return undefined;
    const { phase, round, you, host } = this.state.view;
    if (you.mayStart) return { type: 'start' };
    if (phase === 'reveal' && host === you.seat) return { type: 'next' };
    if (phase === 'choosing' && round.setter === you.seat) {
      return { type: 'setWord', word: pick(WORDS, this.#random) };
    }
    if (phase !== 'guessing' || round.setter === you.seat || you.vote) return undefined;
    if (round.out.includes(you.seat) || (round.turn.seat ?? you.seat) !== you.seat)
      return undefined;
    const untried = LETTERS.concat('f', 'm', 'n').filter((letter) => !round.tried.includes(letter));
    return { type: 'guessLetter', turn: round.turn.id, letter: pick(untried, this.#random) };
  }
}
