interface Vocabulary {
  masculine: string[];
  feminine: string[];
  traits: [masculine: string, feminine: string][];
}

/** Every noun followed by every adjective, in the form that the noun's gender asks for. */
export function agreeing({ masculine, feminine, traits }: Vocabulary): string[] {
  return traits.flatMap(([his, hers]) => [
    ...masculine.map((noun) => `${noun} ${his}`),
    ...feminine.map((noun) => `${noun} ${hers}`),
  ]);
}
