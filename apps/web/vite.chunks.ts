import type { Rolldown } from 'vite';

/** What the home, solo and room pages all use. The rare parts of these folders stay lazy. */
const SHELL = [
  /web\/src\/(app|browser)\/(?!NotFound)/,
  /web\/src\/board\/(?!.*(Balloons|Flower|Picker))/,
  /web\/src\/ui\/(?!Choice|Dialog|Switch)/,
  /(room\/(saved-seats|streamer\/streaming\.svelte)|client\/src\/(api|key)|protocol\/src\/(room-code|seat-link))\.ts/,
];

/** The parts of a language's catalogue that every game reads. */
const GAME_TEXT = /i18n\/(?<language>\w\w)\/(parts|common|board|refusals)\.ts/;

/** And those that every room reads. */
const ROOM_TEXT = /i18n\/(?<language>\w\w)\/(room|lobby)\.ts/;

const slashed = (id: string) => id.replaceAll('\\', '/');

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

/** Keeps the room page within its budget, which e2e/room-budget.spec.ts measures. */
export const smallPages: Rolldown.RolldownOptions = {
  plugins: [leanSocketIo],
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
