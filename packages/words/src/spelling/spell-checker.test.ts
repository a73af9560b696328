import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LIMITS } from '@forca/engine';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startWorkerBeside } from '../thread/start-worker.ts';
import { loadDictionary, SpellChecker } from './index.ts';

const KNOWN = { known: true, suggestions: [] };
const NO_HURRY = 50_000;

describe('with Hunspell', () => {
  const checker = new SpellChecker({ deadlineMs: NO_HURRY });
  afterAll(() => checker.close());

  it.each([
    ['pt', 'JABUTICABA'],
    ['pt', 'pão de queijo'],
    ['pt', 'brasil'],
    ['pt', 'cOrAçÃo'.normalize('NFD')],
    ['pt', 'guarda-chuva'],
    ['pt', 'copo d’água'],
    ['pt', '7 de setembro!'],
    ['en', "rock 'n' roll"],
    ['en', '21st century'],
    ['en', 'R2-D2'],
    ['en', 'london'],
    ['es', 'ESPAÑA'],
    ['es', 'Pingüino'],
    ['es', 'caperucita'],
  ])('knows %s "%s"', async (language, text) => {
    expect(await checker.check(text, language)).toEqual(KNOWN);
  });

  it.each([
    ['pt', 'coracao', 'coração'],
    ['pt', 'CORACAO', 'coração'],
    ['pt', 'PAO DE QUEIJO', 'pão de queijo'],
    ['pt', 'pao com acucar', 'pão com açúcar'],
    ['pt', 'guarda-xuva', 'guarda-chuva'],
    ['en', 'elefant', 'elephant'],
    ['es', 'murcielago', 'murciélago'],
    ['es', 'mexico', 'México'],
    ['es', 'tucan', 'tucán'],
  ])('corrects %s "%s" to "%s"', async (language, text, best) => {
    const { known, suggestions } = await checker.check(text, language);
    expect([known, suggestions[0]]).toEqual([false, best]);
  });

  it.each(['xqzwk1', 'casa xqzwk', 'a'.repeat(60)])('does not know "%s"', async (text) => {
    expect((await checker.check(text, 'pt')).known).toBe(false);
  });

  it('counts a word as known when the thread dies, then starts another', async () => {
    const onError = vi.fn();
    const start = vi
      .fn(() => startWorkerBeside(import.meta.url))
      .mockImplementationOnce(() => new Worker('throw new Error("out of memory")', { eval: true }));
    const fragile = new SpellChecker({ deadlineMs: NO_HURRY, startWorker: start, onError });
    onTestFinished(() => fragile.close());
    expect(await fragile.check('elefant', 'en')).toEqual(KNOWN);
    expect(onError.mock.calls[0][0].message).toBe('out of memory');
    expect((await fragile.check('elefant', 'en')).known).toBe(false);
    await fragile.close();
    expect(await fragile.check('elefant', 'en')).toEqual(KNOWN);
    expect(start).toHaveBeenCalledTimes(2);
  });

  it('loads a dictionary in the calling thread', async () => {
    const english = await loadDictionary('en');
    expect([english.spell('london'), english.knows('london bridge')]).toEqual([false, true]);
    expect(english.knows('london brigde')).toBe(false);
  });
});

describe('with a thread that answers when told to', () => {
  /** The thread echoes what it is sent, so the test plays Hunspell's part. */
  function setUp() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const echo = `const { parentPort: port } = require('node:worker_threads');
      port.on('message', (message) => port.postMessage(message));`;
    const worker = new Worker(echo, { eval: true });
    const send = worker.postMessage.bind(worker);
    const jobs = [];
    worker.postMessage = ({ kind, text }) => jobs.push(`${kind} ${text}`);
    const checker = new SpellChecker({ startWorker: () => worker });
    onTestFinished(() => vi.useRealTimers() && checker.close());
    const reply = async (answer) => {
      send(answer);
      await once(worker, 'message');
      await vi.advanceTimersByTimeAsync(0);
    };
    return { checker, worker, jobs, reply };
  }

  it('counts a word as known with no verdict in a second, and ends a stuck thread', async () => {
    const { checker, worker } = setUp();
    const spelling = checker.check('xqz', 'en');
    vi.advanceTimersByTime(1000);
    expect(await spelling).toEqual(KNOWN);
    vi.advanceTimersByTime(LIMITS.threadStuckMs);
    await once(worker, 'exit');
  });

  it('keeps the verdict when suggestions are late', async () => {
    const { checker, reply } = setUp();
    const spelling = checker.check('xqz', 'en');
    await reply([{ word: 'xqz', index: 0 }]);
    vi.advanceTimersByTime(1000);
    expect(await spelling).toEqual({ known: false, suggestions: [] });
  });

  it('holds to a warning while its late suggestions still occupy the thread', async () => {
    const { checker, reply } = setUp();
    void checker.check('xqz', 'en');
    await reply([{ word: 'xqz', index: 0 }]);
    const verdicts = Promise.all([checker.knows('xqz', 'en'), checker.knows('xqz', 'pt')]);
    vi.advanceTimersByTime(1000);
    expect(await verdicts).toEqual([false, true]);
  });

  it('gives verdicts before waiting suggestions', async () => {
    const { checker, jobs, reply } = setUp();
    for (const word of ['aa', 'bb', 'cc']) void checker.check(word, 'en');
    for (const word of ['aa', 'bb', 'cc']) await reply([{ word, index: 0 }]);
    expect(jobs).toEqual(['verdict aa', 'verdict bb', 'verdict cc', 'suggest aa']);
  });

  it('answers at once when the queue is full, and drops what has expired', async () => {
    const { checker, jobs, reply } = setUp();
    for (let i = 0; i <= LIMITS.threadQueue; i++) void checker.check('xqz', 'en');
    expect(await checker.check('xqz', 'en')).toEqual(KNOWN);
    vi.advanceTimersByTime(1000);
    await reply([]);
    expect(jobs).toEqual(['verdict xqz']);
  });
});
