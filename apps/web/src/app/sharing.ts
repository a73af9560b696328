import type { SiteInfo } from '@forca/protocol';

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].*|[^.:]+|.*\.(local|lan|internal|home\.arpa))$/;

export interface InviteLink {
  url: string;
  /** From where the link can be opened. */
  reach: 'computer' | 'network' | 'internet';
}

/** The best address to give to others. `base` is where this page was opened. */
export function inviteLink(code: string, base: string, site?: SiteInfo): InviteLink {
  const local = THIS_COMPUTER.test(new URL(base).hostname);
  const best = site?.publicUrl ?? (local ? site?.networkUrl : null) ?? base;
  const { href, hostname } = new URL(`r/${code}`, best);
  if (THIS_COMPUTER.test(hostname)) return { url: href, reach: 'computer' };
  return { url: href, reach: THIS_NETWORK.test(hostname) ? 'network' : 'internet' };
}

/** `selected` means that the browser would not copy, and the player must. */
export type Shared = 'copied' | 'selected';

/** Computers have share sheets too, but there a copied link is what people expect. */
export function usesShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/**
 * Copies `text`, or offers `sheet` where a share sheet is expected, and then gives undefined: the
 * sheet gives its own feedback. `select` selects the same text on the page.
 */
export async function shareText(
  text: string,
  select: () => void,
  sheet?: ShareData,
): Promise<Shared | undefined> {
  try {
    // eslint-disable-next-line no-restricted-properties -- `usesShareSheet` looks for it.
    if (sheet && usesShareSheet()) return void (await navigator.share(sheet));
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    // Plain HTTP has no `navigator.clipboard`, and the old command says whether it worked.
    select();
    return document.execCommand('copy') ? 'copied' : 'selected';
  }
}

/** Shares the link in `field`. */
export function shareLink(field: HTMLInputElement): Promise<Shared | undefined> {
  return shareText(field.value, () => (field.focus(), field.select()), { url: field.value });
}
