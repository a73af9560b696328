import { LIMITS } from '@forca/engine';
import { Piscina, queueOptionsSymbol } from 'piscina';
import { FairQueue, type Claim } from './fair-queue.ts';

export interface ThreadOptions {
  /** How long a caller waits for its answer. */
  deadlineMs?: number;
  /** Hears why the thread died. The next job starts another. */
  onError?: (error: Error) => void;
  /** A module to run in place of the usual worker. */
  worker?: URL;
}

/** One thread, which starts with the first job and again after it has died or got stuck. */
export class WorkerPool<Job extends object> {
  readonly #worker: string;
  readonly #onError: ThreadOptions['onError'];
  #queue = new FairQueue();
  #pool?: Piscina;
  #closed = false;

  /** Runs the `worker` module beside the given one. Each is an input in rolldown.config.js. */
  constructor(moduleUrl: string, { worker, onError }: ThreadOptions) {
    this.#worker = (worker ?? new URL(`worker${moduleUrl.slice(-3)}`, moduleUrl)).href;
    this.#onError = onError;
  }

  /** Undefined means no answer: the job was crowded out, time ran out, or the thread died or closed. */
  run<Answer>(
    job: Job,
    deadline?: AbortSignal,
    { priority = 'urgent', sharers = [] }: Partial<Pick<Claim, 'priority' | 'sharers'>> = {},
  ): Promise<Answer | undefined> {
    if (this.#closed || deadline?.aborted) return Promise.resolve(undefined);
    const queue = this.#queue;
    return new Promise((resolve) => {
      // Piscina's own `signal` would end a busy thread, and with it a dictionary that is loading.
      const giveUp = (): void => {
        resolve(undefined);
        if (queue.withdraw(claim)) clearTimeout(watchdog);
      };
      const claim: Claim = { priority, sharers, giveUp };
      if (!queue.makeRoomFor(claim)) return resolve(undefined);
      const pool = (this.#pool ??= this.#start());
      const watchdog = setTimeout(() => void this.#stop(pool), LIMITS.threadStuckMs);
      const askedAt = performance.now();
      deadline?.addEventListener('abort', giveUp);
      void pool
        .run({ ...job, [queueOptionsSymbol]: claim })
        .catch((error: Error) => void this.#stop(pool, error))
        .then((answer?: Answer) => {
          queue.charge(claim, askedAt);
          clearTimeout(watchdog);
          deadline?.removeEventListener('abort', giveUp);
          resolve(answer);
        });
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    if (this.#pool) await this.#stop(this.#pool);
  }

  #start(): Piscina {
    const isSource = this.#worker.endsWith('.ts');
    const pool: Piscina = new Piscina({
      filename: isSource ? new URL('from-source.js', import.meta.url).href : this.#worker,
      workerData: this.#worker,
      minThreads: 1,
      maxThreads: 1,
      taskQueue: this.#queue,
      stricterFIFO: true,
      recordTiming: false,
      // On a shared core, guesses go first. On macOS this would lower the whole process.
      niceIncrement: process.platform === 'linux' ? 10 : 0,
      // Flags such as --input-type or --inspect are meant for the main thread alone.
      execArgv: [],
    });
    return pool.on('error', (error: Error) => void this.#stop(pool, error));
  }

  /** Every job that the pool still holds goes unanswered. */
  async #stop(pool: Piscina, error?: Error): Promise<void> {
    if (pool !== this.#pool) return;
    this.#pool = undefined;
    this.#queue = new FairQueue();
    if (error) this.#onError?.(error);
    await pool.destroy();
  }
}

/** Runs `work` with a signal that aborts after `ms`, and leaves no timer behind. */
export async function withDeadline<Value>(
  ms: number,
  work: (deadline: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ms);
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}
