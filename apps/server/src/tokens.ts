// Whatever must be unguessable comes from the system's generator, here.
import { createHash, getRandomValues, randomBytes, randomInt } from 'node:crypto';
import type { Seed } from '@forca/engine';
import { CODE_CHARACTERS, CODE_LENGTH } from '@forca/protocol';

/** 132 bits, in characters that are short to store. */
const HASH_LENGTH = 22;

/** What the server keeps in place of a key. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url').slice(0, HASH_LENGTH);
}

/** 128 bits. */
export function newKey(): string {
  return randomBytes(16).toString('base64url');
}

export function newCode(): string {
  const draw = (): string => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length));
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

export function newSeed(): Seed {
  return [...getRandomValues(new Uint32Array(4))] as Seed;
}

/** Names a server's run or a list. It is no secret. */
export function newId(): string {
  return randomBytes(6).toString('base64url');
}
