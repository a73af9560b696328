// Hangman on boardgame.io, with its in-memory store.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { announce } from './announce.ts';
import { deal, play, type Board } from './hangman.ts';

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { INVALID_MOVE, PlayerView } =
  require('boardgame.io/core') as typeof import('boardgame.io/core');
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server');

interface State {
  secret: string;
  board: Board;
  scores: number[];
}

const hangman: Game<State> = {
  name: 'hangman',
  // Undo would keep, and send, earlier states.
  disableUndo: true,
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1 },
  setup({ ctx }) {
    const { word, board } = deal(1);
    return { secret: word, board, scores: ctx.playOrder.map(() => 0) };
  },
  moves: {
    guess: {
      client: false,
      move({ G, playerID }, letter: unknown) {
        const after = play({ word: G.secret, board: G.board }, letter);
        if (!after) return INVALID_MOVE;
        const scores = G.scores.map(
          (score, seat) => score + (seat === Number(playerID) ? after.points : 0),
        );
        return { secret: after.word, board: after.board, scores };
      },
    },
  },
};

// Its own `run` would listen on every interface.
const http = Server({ games: [hangman], origins: false }).app.listen(0, '127.0.0.1', () =>
  announce(http),
);
