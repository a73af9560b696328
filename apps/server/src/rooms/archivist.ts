import type { Room, RoundRecord } from '@forca/engine';
import type { ChoreSource } from './chores.ts';

/** Copies a finished round somewhere. It may be given the same round again, and must count it once. */
export type Archive = (code: string, record: RoundRecord, room: Room) => Promise<void>;

/** A round leaves its room only after every archive has it, so a crash in between loses nothing. */
export function archivist(archives: Archive[]): ChoreSource {
  return (room, code) =>
    room.records.slice(0, 1).map((record) => ({
      id: `archive ${record.id}`,
      async run() {
        await Promise.all(archives.map((archive) => archive(code, record, room)));
        return { type: 'copied', upTo: record.id };
      },
    }));
}
