import { serve } from '../thread/serve.ts';
import { randomFor, type Job } from './job.ts';
import { loadBot, type Bot } from './levels.ts';

const bots: Record<string, Promise<Bot>> = {};

serve(async (job: Job) => {
  const { question, level } = job;
  const bot = await (bots[`${question.language} ${level}`] ??= loadBot(question.language, level));
  return bot(question, randomFor(job));
});
