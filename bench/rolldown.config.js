import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

const PROGRAMS = [
  'main',
  'driver',
  'servers/probe',
  'peers/relay',
  'peers/boardgame',
  'peers/colyseus',
];

// Built like the product, so that no server under test pays for a TypeScript loader.
export default defineConfig({
  input: PROGRAMS.map((name) => `bench/src/${name}.ts`),
  platform: 'node',
  external: (id) => !id.startsWith('.') && !id.startsWith('@forca/') && !isAbsolute(id),
  output: { dir: 'bench/dist', cleanDir: true },
});
