// What keeps a teacher's or a solo player's work. A room's page needs none of it.
const KEEP_URL_MS = 60_000;

/** Has the browser save a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** For the life of the page, has the browser ask before closing or reloading on unsaved work. */
export function warnOnClose(isUnsaved: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (isUnsaved()) event.preventDefault();
  });
}
