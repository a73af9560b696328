import type { Room, RoundRecord } from '@forca/engine';
import type { JobSource } from './runner.ts';

/** Copies finished rounds somewhere. It may be given a round again, and must count it once. */
export type Archive = (code: string, records: readonly RoundRecord[], room: Room) => Promise<void>;

/** A whole game, unless the host asked for a longer one. */
const GATHERED_ROUNDS = 6;

/** A lesson's rounds never wait, since only their copies are sure to survive a power cut. */
function mayWait({ records, round, lesson }: Room): boolean {
  return round !== null && lesson === null && records.length < GATHERED_ROUNDS;
}

/**
 * A round leaves its room only after every archive has it, so a crash in between loses nothing.
 * Several are copied at a time, and readers find the others in the room.
 */
export function archiveRounds(archives: Archive[]): JobSource {
  return (room, code) => {
    const { records } = room;
    const first = records[0];
    if (!first || mayWait(room)) return [];
    return [
      {
        id: `archive ${first.id}`,
        async run() {
          await Promise.all(archives.map((archive) => archive(code, records, room)));
          return { type: 'copied', upTo: Math.max(...records.map(({ id }) => id)) };
        },
      },
    ];
  };
}
