import { parentPort } from 'node:worker_threads';

/** The worker's end of a `WorkerQueue`. A failure ends the thread, which the queue replaces. */
export function serve(answer: (job: never) => Promise<unknown>): void {
  parentPort?.on('message', (job: unknown) => {
    void answer(job as never).then((reply) => parentPort?.postMessage(reply));
  });
}
