// People at a table, each on a real connection through the client package.
import { newSeatKey, openRoom, RoomClient } from '@forca/client';
import { onTestFinished } from 'vitest';

class Player extends RoomClient {
  constructor(options) {
    const key = options.key ?? newSeatKey();
    super({ ...options, key });
    this.key = key;
    onTestFinished(() => this.close());
  }

  get view() {
    return this.state.view;
  }

  get seat() {
    return this.view.you.seat;
  }

  /** Resolves with the first state that passes `test`, which may be the present one. */
  reaches(test) {
    return new Promise((resolve) => {
      const stop = this.subscribe((state) => {
        if (!test(state)) return;
        resolve(state);
        queueMicrotask(() => stop());
      });
    });
  }

  async sees(test) {
    return (await this.reaches(({ status, view }) => status === 'online' && test(view))).view;
  }

  /** Sends a command that must be accepted. */
  async does(type, fields = {}) {
    const ack = await this.send({ type, ...fields });
    if (!ack.ok) throw new Error(`${type} was refused: ${ack.code}`);
  }

  /** Waits for the turn, then plays a letter or a whole word. */
  async guesses(text) {
    const { round } = await this.sees(
      ({ round }) => round?.turn && (round.turn.seat ?? this.seat) === this.seat,
    );
    const turn = round.turn.id;
    if (text.length === 1) await this.does('guessLetter', { turn, letter: text });
    else await this.does('guessWord', { turn, word: text });
  }
}

/** Resolves once the player is in the room, or has been refused. */
export async function join(options) {
  const player = new Player(options);
  await player.reaches(({ status }) => status === 'online' || status === 'closed');
  return player;
}

/** A room with Ana as its host. `players` starts with her. */
export async function gather({ base }, guests = ['Bia', 'Caio'], settings = {}) {
  const key = newSeatKey();
  const { code } = (await openRoom(base, { key, name: 'Ana', settings })).value;
  const players = [await join({ base, code, key })];
  for (const name of guests) players.push(await join({ base, code, name }));
  await Promise.all(players.map((player) => player.wake()));
  return { code, players };
}

/** Ana has set the word, and it is Bia's turn. */
export async function midRound(server, word = 'banana', settings = {}, guests = ['Bia', 'Caio']) {
  const table = await gather(server, guests, settings);
  const [ana] = table.players;
  await ana.does('start');
  await ana.does('setWord', { word, hint: 'a hidden hint' });
  await Promise.all(
    table.players.map((player) => player.sees(({ phase }) => phase === 'guessing')),
  );
  return table;
}
