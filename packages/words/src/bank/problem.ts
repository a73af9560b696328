/** A fault in a bank file, worded for the person who edits it. */
export interface BankProblem {
  file: string;
  /** Counted from 1; left out when the fault is in the file as a whole. */
  line?: number;
  reason: string;
}

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; problems: BankProblem[] };

export function describeProblem({ file, line, reason }: BankProblem): string {
  return line === undefined ? `${file}: ${reason}` : `${file}:${line}: ${reason}`;
}
