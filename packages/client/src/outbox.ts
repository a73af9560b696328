import type { Ack, ClientEvents } from '@forca/protocol';

type Command = Parameters<ClientEvents['command']>[0];

const RESEND_MS = 1000;

interface Letter {
  command: Command;
  answer: (ack: Ack) => void;
}

/** Sends a command. It rejects when the answer is lost. */
type Send = (command: Command) => Promise<Ack>;

/** Commands that have no final answer yet. They go one at a time, so they keep their order. */
export class Outbox {
  readonly #letters: Letter[] = [];
  readonly #onStruggle: (struggling: boolean) => void;
  /** Null while there is no connection. Nothing is left for the socket to buffer. */
  #send: Send | null = null;
  /** Stands for the send in flight, so that a late answer to an older one is ignored. */
  #attempt: object | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onStruggle: (struggling: boolean) => void) {
    this.#onStruggle = onStruggle;
  }

  post(command: Command): Promise<Ack> {
    return new Promise((answer) => {
      this.#letters.push({ command, answer });
      if (!this.#attempt) void this.#sendFirst();
    });
  }

  /** Sends through a new connection, starting with whatever was left unanswered. */
  open(send: Send): void {
    this.hold();
    this.#send = send;
    void this.#sendFirst();
  }

  hold(): void {
    clearTimeout(this.#timer);
    this.#send = null;
    this.#attempt = null;
  }

  /** Gives every waiting command its last answer. */
  abandon(answerTo: (command: Command) => Ack): void {
    this.hold();
    for (const { command, answer } of this.#letters.splice(0)) answer(answerTo(command));
  }

  async #sendFirst(): Promise<void> {
    const [letter] = this.#letters;
    this.#attempt = null;
    if (!letter || !this.#send) return;
    const attempt = (this.#attempt = {});
    const ack = await this.#send(letter.command).catch(() => undefined);
    if (this.#attempt !== attempt) return;

    const again = !ack || (!ack.ok && (ack.code === 'retry' || ack.code === 'rate-limited'));
    this.#onStruggle(again);
    if (again) {
      this.#timer = setTimeout(() => void this.#sendFirst(), RESEND_MS * (0.5 + Math.random()));
      return;
    }
    this.#letters.shift();
    letter.answer(ack);
    void this.#sendFirst();
  }
}
