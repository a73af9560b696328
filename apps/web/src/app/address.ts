/** The full address of a path such as `r/BCDFGH`, under whatever base path the game is served. */
export function urlOf(path: string): string {
  return new URL(path, document.baseURI).href;
}

/** The reverse of `urlOf`, without query or fragment. Undefined for an address outside the game. */
export function pathOf(url: string): string | undefined {
  const [address = ''] = url.split(/[?#]/);
  const base = urlOf('.');
  const withSlash = address.replace(/\/*$/, '/');
  return withSlash.startsWith(base) ? withSlash.slice(base.length, -1) : undefined;
}
