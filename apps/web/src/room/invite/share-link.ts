/** `selected` means that the browser would not copy, and the player must. */
export type Shared = 'copied' | 'selected';

/** Computers have share sheets too, but there a copied link is what people expect. */
export function usesShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Hands on the link in `field`. Undefined after the share sheet, which speaks for itself. */
export async function shareLink(field: HTMLInputElement): Promise<Shared | undefined> {
  try {
    if (usesShareSheet()) return void (await navigator.share({ url: field.value }));
    await navigator.clipboard.writeText(field.value);
    return 'copied';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    // Plain HTTP has no `navigator.clipboard`, and the old command says whether it worked.
    field.focus();
    field.select();
    return document.execCommand('copy') ? 'copied' : 'selected';
  }
}
