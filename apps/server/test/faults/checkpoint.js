// Kills a server while SQLite copies its write-ahead log to the database, and reads from the files
// whether it did. The offsets are those of sqlite.org/walformat.html and sqlite.org/fileformat.html.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const [BACKFILLED_AT, ATTEMPTED_AT] = [96, 128];
const POLL_MS = 1;
const [LOG_HEADER, FRAME_HEADER] = [32, 24];

/** The frames of the log that a checkpoint set out to copy. 0 if it ended, or none has begun. */
function framesInCheckpoint(file) {
  const { buffer, byteOffset } = readFileSync(`${file}-shm`);
  const numberAt = (offset) => new Uint32Array(buffer, byteOffset + offset, 1)[0];
  return numberAt(ATTEMPTED_AT) > numberAt(BACKFILLED_AT) ? numberAt(ATTEMPTED_AT) : 0;
}

/** Of a dead server: whether it was in a checkpoint, and whether that had pages left to copy. */
export function checkpointAtDeath(file) {
  const frames = framesInCheckpoint(file);
  const [database, log] = [readFileSync(file), readFileSync(`${file}-wal`)];
  const pages = new Map();
  for (let frame = 0; frame < frames; frame++) {
    const size = log.readUInt32BE(8);
    const start = LOG_HEADER + frame * (FRAME_HEADER + size);
    pages.set(log.readUInt32BE(start), log.subarray(start + FRAME_HEADER).subarray(0, size));
  }
  const isCopied = ([number, page]) =>
    page.equals(database.subarray((number - 1) * page.length, number * page.length));
  return { inCheckpoint: frames > 0, halfCopied: ![...pages].every(isCopied) };
}

/** A checkpoint lasts milliseconds, so a thread with nothing else to do waits for it. */
export async function killInCheckpoint(pid, file) {
  const options = { workerData: { pid, file }, execArgv: [] };
  await once(new Worker(new URL(import.meta.url), options), 'exit');
}

/** A checkpoint syncs the log, and then writes to the database, as nothing else does. */
function awaitFirstCopiedPage(file) {
  const changedAt = () => statSync(file, { bigint: true }).mtimeNs;
  const before = changedAt();
  const never = new Int32Array(new SharedArrayBuffer(4));
  while (changedAt() === before) {
    if (framesInCheckpoint(file) === 0) Atomics.wait(never, 0, 0, POLL_MS);
    else while (changedAt() === before);
  }
}

if (!isMainThread && workerData?.pid) {
  const { pid, file } = workerData;
  for (;;) {
    awaitFirstCopiedPage(file);
    process.kill(pid, 'SIGSTOP');
    if (framesInCheckpoint(file) > 0) break;
    // That one has ended already.
    process.kill(pid, 'SIGCONT');
  }
  process.kill(pid, 'SIGKILL');
}
