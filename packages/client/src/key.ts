const URL_SAFE = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** `getRandomValues` works on plain HTTP, where `randomUUID` is missing. */
export function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => URL_SAFE[byte % URL_SAFE.length]).join('');
}

/** The secret that owns a seat. Save it before joining, which makes joining safe to retry. */
export function newSeatKey(): string {
  return randomText(24);
}
