import type { Rolldown } from 'vite';

/** What the home, solo and room pages all use. The rare parts of these folders stay lazy. */
const SHELL = [
  /web\/src\/(app|browser)\//,
  /web\/src\/board\/(?!.*(Balloons|Flower|Picker))/,
  /web\/src\/ui\/(?!Choice)/,
  /(room\/(saved-seats|streamer\/streaming\.svelte)|client\/src\/(api|key)|protocol\/src\/room-code)\.ts/,
];

/** The parts of a language's catalogue that every game reads. */
const GAME_TEXT = /i18n\/(?<language>\w\w)\/(parts|common|board|refusals)\.ts/;

/** And those that every room reads. */
const ROOM_TEXT = /i18n\/(?<language>\w\w)\/(room|lobby)\.ts/;

const slashed = (id: string) => id.replaceAll('\\', '/');

/** Keeps the room page within its budget, which e2e/room-budget.spec.ts measures. */
export const smallPages: Rolldown.RolldownOptions = {
  // Svelte's custom-element class looks like a side effect, and no page uses it.
  treeshake: { moduleSideEffects: [{ test: /svelte.*custom-element\.js$/, sideEffects: false }] },
  output: {
    // Left alone, the bundler makes many small chunks, and those compress badly.
    codeSplitting: {
      groups: [
        { name: 'shell', test: (id) => SHELL.some((part) => part.test(slashed(id))), priority: 2 },
        { name: 'room', test: /RoomPage\.svelte$/, priority: 1 },
        { name: (id) => GAME_TEXT.exec(slashed(id))?.groups?.language ?? null },
        { name: (id) => ROOM_TEXT.exec(slashed(id))?.groups?.language?.concat('-room') ?? null },
      ],
    },
  },
};
