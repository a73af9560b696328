import type { Rolldown } from 'vite';

/** What the home, solo and room pages all use. The rare parts of these folders stay lazy. */
const SHELL = [
  /web\/src\/(app|browser)\/(?!NotFound)/,
  /web\/src\/board\/(?!.*(Balloons|Flower|Picker))/,
  /web\/src\/ui\/(?!Choice|Dialog|Switch)/,
  /(room\/(saved-seats|streamer\/streaming\.svelte)|client\/src\/(api|key)|protocol\/src\/(room-code|seat-link))\.ts/,
];

/** The room page, and what the modes share. */
const ROOM = /room\/(RoomPage\.svelte|play\/private-guess\.ts)$/;

/** A mode that is fetched only for the rooms that play it. */
const MODE = /web\/src\/room\/(?<name>race|vote)\//;

/** The parts of a language's catalogue that every room reads, and most other pages. */
const GAME_TEXT = /i18n\/(?<name>\w\w)\/(parts|common|board|refusals|room|lobby)\.ts/;

const slashed = (id: string) => id.replaceAll('\\', '/');

const namedBy = (pattern: RegExp) => (id: string) =>
  pattern.exec(slashed(id))?.groups?.name ?? null;

/** Socket.IO's client always brings WebTransport and binary packets. Forca uses neither. */
const UNUSED: [module: RegExp, standIn: string][] = [
  [/engine\.io-client.*\/webtransport\.js$/, 'export let WT;'],
  [/engine\.io-parser.*\/base64-arraybuffer\.js$/, 'export let decode;'],
  [/socket\.io-parser.*\/binary\.js$/, 'export let deconstructPacket, reconstructPacket;'],
  [
    /socket\.io-parser.*\/is-binary\.js$/,
    'export const isBinary = () => false, hasBinary = isBinary;',
  ],
];

const leanSocketIo: Rolldown.Plugin = {
  name: 'lean-socket-io',
  load: (id) => UNUSED.find(([module]) => module.test(slashed(id)))?.[1],
};

/** No page is rendered by the server. With Svelte's flags constant, the bundler drops hydration. */
const noHydration: Rolldown.Plugin = {
  name: 'no-hydration',
  transform: {
    filter: { id: /svelte.*dom.hydration\.js$/ },
    handler: (code) =>
      code
        .replace(/let (hydrating\w*) = false;/g, 'const $1 = false;')
        .replace(/hydrating\w* = value;/g, ''),
  },
};

/** Svelte's custom-element class and Socket.IO's `io()` look like side effects. No page uses them. */
const PURE = /svelte.*custom-element\.js$|socket\.io-client.build.esm.index\.js$/;

/** Keeps the room page within its budget, which e2e/room-budget.spec.ts measures. */
export const smallPages: Rolldown.RolldownOptions = {
  plugins: [leanSocketIo, noHydration],
  treeshake: { moduleSideEffects: [{ test: PURE, sideEffects: false }] },
  output: {
    // Left alone, the bundler makes many small chunks, and those compress badly.
    codeSplitting: {
      groups: [
        { name: 'shell', test: (id) => SHELL.some((part) => part.test(slashed(id))), priority: 2 },
        { name: 'room', test: (id) => ROOM.test(slashed(id)), priority: 1 },
        { name: namedBy(MODE) },
        { name: namedBy(GAME_TEXT) },
      ],
    },
  },
};
