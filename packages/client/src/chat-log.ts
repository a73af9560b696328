import { latestLines, type ChatLine } from '@forca/protocol';

/** Adds lines in order, each once: a new connection hears the kept messages again. */
export function withLines(log: readonly ChatLine[], lines: readonly ChatLine[]): ChatLine[] {
  const byNumber = new Map([...log, ...lines].map((line) => [line.number, line]));
  const all = [...byNumber.values()].sort((one, other) => one.number - other.number);
  return latestLines(all);
}
