import { LIMITS } from './limits.ts';
import { accept, refuse, type Result } from './refusal.ts';
import { lengthOf, normalise } from './text.ts';

/** What is left of a name without case, spaces, accents and joiners. Equal ones look alike. */
export function skeletonOf(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\s]/gu, '')
    .toLowerCase();
}

export function parseName(text: string): Result<string, 'bad-name'> {
  const name = normalise(text);
  const fits = skeletonOf(name) !== '' && lengthOf(name) <= LIMITS.nameLength;
  return fits ? accept(name) : refuse('bad-name');
}

/** The name itself, or with a number after it when it looks like one that is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  const skeletons = new Set(taken.map(skeletonOf));
  let candidate = name;
  for (let copy = 2; skeletons.has(skeletonOf(candidate)); copy++) {
    const suffix = ` ${copy}`;
    candidate = normalise([...name].slice(0, LIMITS.nameLength - suffix.length).join('')) + suffix;
  }
  return candidate;
}
