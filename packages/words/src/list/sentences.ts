/** A sentence for each code. A function gets the detail that comes with its code. */
export type Sentences<Code extends string> = Record<Code, string | ((detail: string) => string)>;

export function say<Code extends string>(
  sentences: Sentences<Code>,
  { code, detail = '' }: { code: Code; detail?: string },
): string {
  const sentence: string | ((detail: string) => string) = sentences[code];
  return typeof sentence === 'string' ? sentence : sentence(detail);
}
