/** Runs `work` with a signal that aborts after `ms`, and leaves no timer behind. */
export async function withDeadline<Value>(
  ms: number,
  work: (deadline: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ms);
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}
