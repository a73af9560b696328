import { refuse, type Refusal } from '@forca/engine';
import type { ListOptions, ListResult } from '@forca/words/list';

export interface Request {
  source: string | File;
  options: ListOptions;
}

export type Reading = ListResult | (Refusal<'unreadable-file' | 'no-reader'> & { list?: never });

/** Reads lists in a worker, so that a large one never holds up the page. */
export class Reader {
  #worker?: Worker;
  #busy = false;

  /** Answers only the latest request: an unfinished one is stopped. */
  read(request: Request, answer: (reading: Reading) => void): void {
    this.cancel();
    this.#busy = true;
    this.#worker ??= new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Reading>) => {
      this.#busy = false;
      answer(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A worker remembers a failed import, so the next try needs a new one.
      this.close();
      answer(refuse('no-reader'));
    };
    this.#worker.postMessage(request);
  }

  cancel(): void {
    if (this.#busy) this.close();
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
