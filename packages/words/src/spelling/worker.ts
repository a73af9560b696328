import { parentPort } from 'node:worker_threads';
import { loadDictionary } from './dictionary.ts';
import { answer, type Job } from './jobs.ts';

// A failure here ends the thread, which `WorkerQueue` replaces.
parentPort?.on('message', (job: Job) => {
  void loadDictionary(job.language).then((dictionary) => {
    parentPort?.postMessage(answer(job, dictionary));
  });
});
