// Two real servers on one Redis, with a room of four real clients in each mode.
import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { fetchHistory, newSeatKey, openRoom, RoomClient } from '@forca/client';
import { generatorOver, MODE_NAMES } from '@forca/engine';
import { startForca } from '../process.ts';
import { freePort } from '../programs.ts';
import { startRedis } from '../redis.ts';
import { Actor } from './actor.ts';
import { audit, statesOf } from './audit.ts';
import { openLink } from '../link.ts';

const NAMES = ['Ana', 'Bia', 'Caio', 'Duda'];

export function randomFrom(seed, stream = 0) {
  const random = generatorOver([seed, stream, 0x9e3779b9, 1]);
  for (let warmUp = 0; warmUp < 15; warmUp++) random();
  return random;
}

export function reaches(client, test) {
  return new Promise((resolve) => {
    const stop = client.subscribe(
      (state) => test(state) && (resolve(state), queueMicrotask(() => stop())),
    );
  });
}

const isOnline = ({ status }) => status === 'online';

/** But for the time left, which depends on when a view was made. */
function sameView(...clients) {
  const timeless = (key, value) => (key === 'remainingMs' ? 0 : value);
  return isDeepStrictEqual(
    ...clients.map(({ state }) => JSON.parse(JSON.stringify(state.view, timeless))),
  );
}

export class Arena {
  servers = [];
  tables = [];
  /** Emits a room's code at each command that it accepts. */
  accepted = new EventEmitter();

  async open({ seed, command }) {
    this.command = command;
    this.redis = await startRedis();
    this.ports = [await freePort(), await freePort()];
    await Promise.all(this.ports.map((_, index) => this.startServer(index)));
    for (const mode of MODE_NAMES) this.tables.push(await this.#seat(mode, seed));
    for (const actor of this.actors) actor.play();
  }

  get actors() {
    return this.tables.flatMap(({ actors }) => actors);
  }

  async startServer(index) {
    const args = ['--redis-url', this.redis.url, '--no-rate-limit'];
    this.servers[index] = await startForca({
      port: this.ports[index],
      args,
      command: this.command,
    });
  }

  /** Resolves when everyone is connected and, after that, every room has accepted a command. */
  async playing(tables = this.tables) {
    await Promise.all(
      tables.map(async ({ code, actors }) => {
        await Promise.all(actors.map((actor) => reaches(actor, isOnline)));
        await once(this.accepted, code);
      }),
    );
  }

  /** Stops play, and gives everything that is wrong. */
  async audit() {
    await Promise.all(this.actors.map((actor) => actor.rest()));
    // The pause holds the reveal's timer, so that nothing moves during the audit.
    await Promise.all(this.tables.map(({ actors }) => actors[0].perform({ type: 'pause' })));
    const results = [];
    for (const table of this.tables) results.push(await this.#auditTable(table));
    return {
      faults: results.flatMap(({ faults }) => faults),
      rounds: results.map(({ rounds }) => rounds),
      commands: this.actors.flatMap(({ log }) => log.filter(({ ack }) => ack.ok)).length,
    };
  }

  async close() {
    for (const actor of this.actors) {
      void actor.rest();
      actor.close();
      actor.link.close();
    }
    await Promise.all([
      ...this.servers.map((server) => server.stop('SIGKILL')),
      this.redis?.kill(),
    ]);
  }

  async #seat(mode, seed) {
    const keys = NAMES.map(newSeatKey);
    // No timers: a turn that ran out would look like a lost one.
    const settings = { mode, turnSeconds: 0, rounds: 2 };
    const { code } = (
      await openRoom(this.servers[0].base, { key: keys[0], name: NAMES[0], settings })
    ).value;
    const actors = [];
    for (const [index, name] of NAMES.entries()) {
      const link = await openLink(index % 2 ? this.ports.toReversed() : this.ports);
      const random = randomFrom(seed, 1 + this.actors.length + index);
      const onAnswer = ({ ok }) => ok && this.accepted.emit(code);
      const actor = new Actor({ base: link.base, code, key: keys[index], name, random, onAnswer });
      const { view } = await reaches(actor, isOnline);
      actors.push(Object.assign(actor, { link, key: keys[index], seat: view.you.seat }));
    }
    return { mode, code, actors };
  }

  async #auditTable({ mode, code, actors }) {
    const { base } = this.servers[0];
    // Each client's own view, made of updates, must come to equal a new connection's snapshot.
    for (const actor of actors) {
      const fresh = new RoomClient({ base, code, key: actor.key });
      await reaches(fresh, isOnline);
      await Promise.race(
        [actor, fresh].map((client) => reaches(client, () => sameView(actor, fresh))),
      );
      fresh.close();
    }
    const { rounds: history } = (await fetchHistory(base, code)).value;
    const { faults, rounds } = audit({
      states: statesOf(this.redis.dir, code),
      players: actors,
      history,
    });
    return { faults: faults.map((fault) => `${mode}: ${fault}`), rounds };
  }
}
