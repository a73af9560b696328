import type { Rolldown } from 'vite';

/** What the home, solo and room pages all use. The rare parts of these folders stay lazy. */
const SHELL = [
  /web\/src\/app\/(?!NotFound|sender|keeping-work|sharing)/,
  /web\/src\/board\/(?!.*(Balloons|Flower|Picker|Hear|announcements))/,
  /web\/src\/ui\/(Fold|Icon|Lazy|Message|NameForm|Toast|TopBar)\./,
  /(client\/src\/(api|key)|protocol\/src\/(room-code|seat-link))\.ts/,
];

/** The room page, and what the modes share. */
const ROOM = /web\/src\/room\/(RoomPage\.svelte|modes\/[^/]+)$/;

/** A mode's folder, less its `on-demand/`. One that the room page imports directly stays in the room's chunk. */
export const MODE = /web\/src\/room\/modes\/(?<name>[^/]+)\/(?!on-demand)/;

/** The wording that a room's page reads, in one locale. */
export const ROOM_TEXT = /web\/src\/i18n\/(?<name>[^/]+)\/(common|room)\.ts/;

const slashed = (id: string) => id.replaceAll('\\', '/');

/** Gives the `name` group that `pattern` finds in a module's id. */
export const namedBy = (pattern: RegExp) => (id: string) =>
  pattern.exec(slashed(id))?.groups?.name ?? null;

/** Left alone, the bundler makes many small chunks, and those compress badly. */
export const chunkGroups: Rolldown.OutputOptions['codeSplitting'] = {
  groups: [
    { name: 'shell', test: (id) => SHELL.some((part) => part.test(slashed(id))), priority: 2 },
    { name: 'room', test: (id) => ROOM.test(slashed(id)), priority: 1 },
    { name: namedBy(MODE) },
    { name: namedBy(ROOM_TEXT) },
  ],
};
