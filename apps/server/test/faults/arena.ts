import { generatorOver, MODE_NAMES } from '@forca/engine';
import { Challenges } from './challenges.ts';
import { Game } from './game.ts';
import { Homework } from './homework.ts';
import { ledgersOf } from './ledgers.ts';

const GAMES = [
  ...MODE_NAMES.map((mode) => ({ mode, rules: 'classic' })),
  { mode: 'turns', rules: 'fair' },
];

export function randomFrom(seed, stream = 0) {
  const random = generatorOver([seed, stream, 0x9e3779b9, 1]);
  for (let warmUp = 0; warmUp < 15; warmUp++) random();
  return random;
}

/** Real servers on a real store, with real clients at a table for each kind of play. */
export class Arena {
  tables = [];

  /** An `OnRedis` or an `OnSqlite`. */
  constructor(setUp) {
    this.setUp = setUp;
  }

  /** `command` is another build to run. */
  async open({ seed, command }) {
    await this.setUp.start(command);
    let players = 0;
    const options = { ports: this.setUp.ports, newRandom: () => randomFrom(seed, ++players) };
    const games = GAMES.map((settings) => new Game(settings, options));
    this.tables = [...games, new Challenges(options), new Homework(options)];
    for (const table of this.tables) await table.open(this.setUp.servers[0].base);
  }

  async playing() {
    await Promise.all(this.tables.map((table) => table.playing()));
  }

  async playUntil(isEnough) {
    while (!this.tables.every(isEnough)) await this.playing();
  }

  async rest() {
    await Promise.all(this.tables.map((table) => table.rest()));
  }

  /** Gathers what the server shows, for the audit. It hangs if a client never gets to that view. */
  async inspect() {
    await Promise.all(this.tables.map((table) => table.inspect(this.setUp.servers[0].base)));
  }

  /** Kills the servers, and gives everything that is wrong with what they left. */
  async audit() {
    await this.setUp.stop();
    const ledgers = await ledgersOf(this.setUp.writes());
    const findings = this.tables.flatMap((table) =>
      Array.from(table.audit(ledgers), (finding) => `${table.name}: ${finding}`),
    );
    return [...findings, ...ledgers.untaken().map(([key]) => `${key} is stored, and nobody's`)];
  }

  async close() {
    for (const table of this.tables) table.close();
    await this.setUp.stop();
    this.setUp.removeData();
  }
}
