// Hangman on Colyseus, in memory. With `--immediate`, a patch goes out after each guess.
import { createServer } from 'node:http';
import { Room, Server, type Client } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce } from './announce.ts';
import { deal, play } from './hangman.ts';

const IMMEDIATE = process.argv.includes('--immediate');

const State = schema({
  round: 'uint32',
  cells: 'string',
  tried: 'string',
  errors: 'uint8',
  guesses: 'uint32',
  scores: ['uint32'],
});

class Hangman extends Room<InstanceType<typeof State>> {
  #dealt = deal(1);

  override onCreate(): void {
    this.state = Object.assign(new State(), this.#dealt.board, { guesses: 0 });
    if (IMMEDIATE) this.patchRate = 0;
    this.onMessage('guess', (client, letter: unknown) => this.#guess(client, letter));
  }

  override onJoin(): void {
    this.state.scores.push(0);
  }

  #guess(client: Client, letter: unknown): void {
    const { state, clients } = this;
    const seat = state.guesses % clients.length;
    const after = clients[seat] === client ? play(this.#dealt, letter) : undefined;
    if (!after) return;
    this.#dealt = after;
    Object.assign(state, after.board);
    state.guesses++;
    if (after.points > 0) state.scores[seat] = (state.scores[seat] ?? 0) + after.points;
    if (IMMEDIATE) this.broadcastPatch();
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('hangman', Hangman);
await server.listen(0, '127.0.0.1');
announce(http);
