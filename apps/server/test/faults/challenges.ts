import { newSeatKey, sendChallenge } from '@forca/client';
import { pick } from '@forca/engine';
import { Actor, LANGUAGE, reaches, WORDS } from './actor.ts';
import { auditCommands, auditGuesses, movesByRound } from './audit.ts';
import { Table } from './table.ts';

const NAMES = ['Bia', 'Caio', 'Duda'];

const hasFinished = ({ view }) => view?.round.out.includes(view.you.seat);

/** One challenge after another is sent, and three friends play it. */
export class Challenges extends Table {
  /** `{ code, word, players }` for each. */
  #sent = [];
  #actors = [];
  #resting = false;
  #playing;

  constructor(options) {
    super('challenges', options);
  }

  async open() {
    while (this.links.length < NAMES.length) await this.addLink();
    this.#playing = this.#play(this.newRandom());
  }

  connected() {
    const isBack = ({ status }) => status === 'online' || status === 'closed';
    return Promise.all(this.#actors.map((actor) => reaches(actor, isBack)));
  }

  async dropped(index) {
    if (this.#actors[index])
      await reaches(this.#actors[index], ({ status }) => status !== 'online');
  }

  /** The challenge in play is finished first. */
  rest() {
    this.#resting = true;
    return this.#playing;
  }

  inspect() {
    // The log has all that there is of a challenge.
  }

  *audit(ledgers) {
    for (const { code, word, players } of this.#sent) {
      const ledger = ledgers.take(`room:${code}`);
      const { seats = [], round } = ledger.latest ?? {};
      yield* ledger.findings;
      if (seats.length !== 1 + NAMES.length) yield `${code} has ${seats.length} seats`;
      for (const player of players) {
        yield* auditCommands(player, ledger);
        const [moves] = movesByRound(player.log).values();
        const stored = round?.play.tallies[player.seat] ?? {};
        yield* auditGuesses(`${code}, ${player.seat}`, moves, stored, { word });
      }
    }
  }

  close() {
    for (const actor of this.#actors) {
      void actor.rest();
      actor.close();
    }
    super.close();
  }

  async #play(random) {
    while (!this.#resting) {
      const challenge = {
        key: newSeatKey(),
        name: 'Ana',
        word: pick(WORDS, random),
        language: LANGUAGE,
      };
      const sent = await this.untilAnswered(() => sendChallenge(this.links[0].base, challenge));
      if (this.closed) return;
      const { code } = sent.value;
      const { links, onAnswer } = this;
      this.#actors = NAMES.map(
        (name, index) => new Actor({ link: links[index], code, name, random, onAnswer }),
      );
      const players = await Promise.all(
        this.#actors.map(async (actor) => {
          actor.play();
          await reaches(actor, hasFinished);
          await actor.rest();
          actor.close();
          return { seat: actor.seat, log: actor.log };
        }),
      );
      this.#sent.push({ code, word: challenge.word, players });
      this.rounds++;
    }
  }
}
