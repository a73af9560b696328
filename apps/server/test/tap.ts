/**
 * Sits between a server and its real store, to make the faults that are hard to cause on cue:
 * `down` fails everything, `deaf` loses announcements, and `onWrite` wraps each write.
 */
export function tap() {
  const line = {
    down: false,
    deaf: false,
    onWrite: (_key, write) => write(),
    wrap(store) {
      const unlessDown =
        (call) =>
        (...args) =>
          line.down ? Promise.reject(new Error('The store is down')) : call(...args);
      return {
        shared: store.shared,
        patchesPerCopy: store.patchesPerCopy,
        read: unlessDown((key) => store.read(key)),
        versionOf: unlessDown((key) => store.versionOf(key)),
        stampOf: unlessDown((key) => store.stampOf(key)),
        write: unlessDown((key, draft) => line.onWrite(key, () => store.write(key, draft))),
        expire: unlessDown((key, at) => store.expire(key, at)),
        remove: unlessDown((key) => store.remove(key)),
        watch: (key, watcher) =>
          store.watch(key, (change) => line.down || line.deaf || watcher(change)),
      };
    },
  };
  return line;
}
