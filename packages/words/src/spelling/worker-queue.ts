import type { Worker } from 'node:worker_threads';
import { LIMITS } from '@forca/engine';
import type { Answers, Job } from './jobs.ts';

interface Ticket {
  job: Job;
  settle: (answer?: unknown) => void;
}

/**
 * Feeds the worker one job at a time, verdicts first, so that a verdict never waits behind more
 * than one slow suggestion. The thread starts with the first job, and again after it has died.
 */
export class WorkerQueue {
  readonly #start: () => Worker;
  readonly #waiting = { verdict: new Set<Ticket>(), suggest: new Set<Ticket>() };
  #worker?: Worker;
  #running?: Ticket;
  #watchdog?: NodeJS.Timeout;
  #closed = false;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Undefined means no answer: the queue was full or closed, time ran out or the thread died. */
  run<Kind extends keyof Answers>(
    job: Job<Kind>,
    deadline?: AbortSignal,
  ): Promise<Answers[Kind] | undefined> {
    const line = this.#waiting[job.kind];
    if (this.#closed || deadline?.aborted || line.size >= LIMITS.spellingQueue) {
      return Promise.resolve(undefined);
    }
    return new Promise((resolve) => {
      const giveUp = (): void => ticket.settle();
      const ticket: Ticket = {
        job,
        settle: (answer) => {
          line.delete(ticket);
          deadline?.removeEventListener('abort', giveUp);
          resolve(answer as Answers[Kind] | undefined);
        },
      };
      deadline?.addEventListener('abort', giveUp);
      line.add(ticket);
      this.#feed();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const ticket of [...this.#waiting.verdict, ...this.#waiting.suggest]) ticket.settle();
    await this.#worker?.terminate();
  }

  #feed(): void {
    if (this.#running) return;
    const [ticket] = this.#waiting.verdict.size > 0 ? this.#waiting.verdict : this.#waiting.suggest;
    // An idle thread must not keep the process alive.
    if (!ticket) return void (this.#closed || this.#worker?.unref());
    this.#waiting[ticket.job.kind].delete(ticket);
    this.#running = ticket;
    const worker = (this.#worker ??= this.#spawn());
    this.#watchdog = setTimeout(() => void worker.terminate(), LIMITS.spellingStuckMs);
    worker.ref();
    worker.postMessage(ticket.job);
  }

  #finish(answer?: unknown): void {
    clearTimeout(this.#watchdog);
    this.#running?.settle(answer);
    this.#running = undefined;
    this.#feed();
  }

  #spawn(): Worker {
    return this.#start()
      .on('message', (answer) => this.#finish(answer))
      .on('exit', () => {
        this.#worker = undefined;
        this.#finish();
      });
  }
}
