import type { Language } from '@forca/engine';
import { serve } from '../thread/serve.ts';
import { answer, type Job } from './jobs.ts';
import { loadVocabulary, type Vocabulary } from './vocabulary.ts';

const vocabularies: Partial<Record<Language, Promise<Vocabulary>>> = {};

serve(async (job: Job) =>
  answer(job, await (vocabularies[job.language] ??= loadVocabulary(job.language))),
);
