import type { Worker } from 'node:worker_threads';
import { LIMITS } from '@forca/engine';

export interface ThreadOptions {
  /** How long a caller waits for its answer. */
  deadlineMs?: number;
  /** Hears why the thread died. The next job starts another. */
  onError?: (error: Error) => void;
  startWorker?: () => Worker;
}

interface Ticket {
  job: unknown;
  line: Set<Ticket>;
  settle: (answer?: unknown) => void;
}

/**
 * Feeds a worker one job at a time, so that an urgent job never waits behind more than one slow
 * one. The thread starts with the first job, and again after it has died.
 */
export class WorkerQueue<Job> {
  readonly #start: () => Worker;
  readonly #onError: ThreadOptions['onError'];
  readonly #waiting = { urgent: new Set<Ticket>(), slow: new Set<Ticket>() };
  #worker?: Worker;
  #running?: Ticket;
  #watchdog?: NodeJS.Timeout;
  #closed = false;

  constructor(start: () => Worker, onError: ThreadOptions['onError']) {
    this.#start = start;
    this.#onError = onError;
  }

  /** Undefined means no answer: the queue was full or closed, time ran out or the thread died. */
  run<Answer>(
    job: Job,
    deadline?: AbortSignal,
    pace: 'urgent' | 'slow' = 'urgent',
  ): Promise<Answer | undefined> {
    const line = this.#waiting[pace];
    if (this.#closed || deadline?.aborted || line.size >= LIMITS.threadQueue) {
      return Promise.resolve(undefined);
    }
    return new Promise((resolve) => {
      const giveUp = (): void => ticket.settle();
      const ticket: Ticket = {
        job,
        line,
        settle: (answer) => {
          line.delete(ticket);
          deadline?.removeEventListener('abort', giveUp);
          resolve(answer as Answer | undefined);
        },
      };
      deadline?.addEventListener('abort', giveUp);
      line.add(ticket);
      this.#feed();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const ticket of [...this.#waiting.urgent, ...this.#waiting.slow]) ticket.settle();
    await this.#worker?.terminate();
  }

  #feed(): void {
    if (this.#running) return;
    const [ticket] = this.#waiting.urgent.size > 0 ? this.#waiting.urgent : this.#waiting.slow;
    // An idle thread must not keep the process alive.
    if (!ticket) return void (this.#closed || this.#worker?.unref());
    ticket.line.delete(ticket);
    this.#running = ticket;
    const worker = (this.#worker ??= this.#spawn());
    this.#watchdog = setTimeout(() => void worker.terminate(), LIMITS.threadStuckMs);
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
      .on('error', (error) => this.#onError?.(error))
      .on('exit', () => {
        this.#worker = undefined;
        this.#finish();
      });
  }
}
