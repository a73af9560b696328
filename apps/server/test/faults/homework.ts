import { AttemptClient, createLesson, newSeatKey, TeacherClient } from '@forca/client';
import { hashKey } from '../../src/tokens.ts';
import { LANGUAGE, nextBeat, untriedLetter, WORDS } from './actor.ts';
import { auditGuesses, movesByRound } from './audit.ts';
import { Table } from './table.ts';

const PUPILS_AT_ONCE = 2;
const WORDS_EACH = 3;

/** Pupils do one lesson's homework over HTTP. As each finishes, another begins. */
export class Homework extends Table {
  /** `{ name, key, log, view }` for each pupil. */
  #attempts = [];
  /** By link, the client and its latest request. */
  #current = [];
  #resting = false;
  #playing = [];
  #lesson;
  #report;

  constructor(options) {
    super('homework', options);
  }

  async open(base) {
    const entries = WORDS.map((word) => ({ word }));
    const plan = { title: 'Ditado', settings: { language: LANGUAGE, rounds: WORDS_EACH }, entries };
    this.#lesson = (await createLesson(base, plan)).value;
    while (this.links.length < PUPILS_AT_ONCE) await this.addLink();
    this.#playing = this.links.map(async (_, index) => {
      const random = this.newRandom();
      while (!this.#resting) await this.#attempt(index, random);
    });
  }

  /** HTTP keeps no connection, so a pupil is back once they have had an answer. */
  connected() {
    return Promise.all(this.#current.map(({ answered }) => answered));
  }

  dropped() {
    // The request that was cut is still waiting for its answer.
  }

  rest() {
    this.#resting = true;
    return Promise.all(this.#playing);
  }

  async inspect(base) {
    this.#report = (await new TeacherClient(base, this.#lesson).report()).value;
  }

  *audit(ledgers) {
    for (const { name, key, log, view } of this.#attempts) {
      const ledger = ledgers.take(`lesson-attempt:${this.#lesson.code}:${hashKey(key)}`);
      yield* ledger.findings;
      // Nobody else plays an attempt, so a refusal means that it went back.
      for (const { ack } of log) if (!ack.ok) yield `${name} was refused as ${ack.code}`;
      const stored = ledger.commandIds.get('pupil') ?? [];
      if (stored.length !== log.length)
        yield `${name}: ${log.length} commands acknowledged, ${stored.length} stored`;
      const moves = movesByRound(log);
      for (const [index, played] of (ledger.latest?.played ?? []).entries())
        yield* auditGuesses(`${name}, word ${index + 1}`, moves.get(index + 1), played, played);
      const reported = this.#report?.pupils.find((pupil) => pupil.name === name)?.played ?? 0;
      if (this.#report && reported !== view.results.length)
        yield `${name} finished ${view.results.length} words, and the report has ${reported}`;
    }
  }

  close() {
    this.#resting = true;
    for (const { client } of this.#current) client.close();
    super.close();
  }

  async #attempt(index, random) {
    const attempt = { name: `Pupil ${this.#attempts.length + 1}`, key: newSeatKey(), log: [] };
    this.#attempts.push(attempt);
    const client = new AttemptClient(
      this.links[index].base,
      { code: this.#lesson.code, key: attempt.key },
      { onView: (view) => (attempt.view = view), onRetrying() {} },
    );
    const waitFor = (answered) => (this.#current[index] = { client, answered }).answered;
    await waitFor(this.untilAnswered(() => client.open(attempt.name)));
    for (await nextBeat(); !this.#resting && attempt.view.round; await nextBeat()) {
      const { round } = attempt.view;
      const request = round.outcome
        ? { type: 'next' }
        : { type: 'guessLetter', letter: untriedLetter(round, random) };
      const ack = await waitFor(client.send(request));
      attempt.log.push({ request, round: round.id, ack });
      if (round.outcome) this.rounds++;
      this.onAnswer(ack);
    }
  }
}
