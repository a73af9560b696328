import { parentPort } from 'node:worker_threads';
import type { Language } from '@forca/engine';
import { answer, type Job } from './jobs.ts';
import { loadVocabulary, type Vocabulary } from './vocabulary.ts';

const vocabularies: Partial<Record<Language, Promise<Vocabulary>>> = {};

// A failure here ends the thread, which `WorkerQueue` replaces.
parentPort?.on('message', (job: Job) => {
  const loading = (vocabularies[job.language] ??= loadVocabulary(job.language));
  void loading.then((vocabulary) => parentPort?.postMessage(answer(job, vocabulary)));
});
