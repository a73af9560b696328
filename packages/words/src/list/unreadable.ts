import type { ListCode } from './word-list.ts';

/**
 * A refusal on its way out of a streaming parser, which only an exception can stop.
 * `readList` turns it into a result.
 */
export class Unreadable extends Error {
  readonly code: ListCode;
  readonly detail: string | undefined;

  constructor(code: ListCode, detail?: string) {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}
