/** Something the operator can mend. Its message is one line that says what, and how. */
export class OperatorError extends Error {}

export function codeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code || message;
}
