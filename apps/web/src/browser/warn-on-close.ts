/** For the life of the page, has the browser ask before closing or reloading on unsaved work. */
export function warnOnClose(isUnsaved: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (isUnsaved()) event.preventDefault();
  });
}
