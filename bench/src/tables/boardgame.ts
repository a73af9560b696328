import { randomUUID } from 'node:crypto';
import type { State } from 'boardgame.io';
import type { Board } from '../peers/hangman.ts';
import { Line } from './line.ts';
import { Delivery, nextLetter, type OpenTable } from './table.ts';

type Match = State<{ board: Board }>;

/** Speaks as boardgame.io's own client does, without running the game a second time. */
export const openBoardgameTable: OpenTable = async (base, players) => {
  const matchID = randomUUID().slice(-11);
  const delivery = new Delivery<number>();
  const lines: Line[] = [];
  let match: Match;

  for (let player = 0; player < players; player++) {
    await new Promise<void>((seated) => {
      const onEvent = (name: string, _matchID: string, news: Match & { state: Match }): void => {
        if (name === 'sync') {
          match = news.state;
          seated();
        } else if (name === 'update') {
          match = news;
          delivery.saw(player, news._stateID);
        }
      };
      const line = new Line({ base, namespace: 'hangman', onEvent });
      lines.push(line);
      void line.connected.then(() =>
        line.emit('sync', matchID, String(player), undefined, players),
      );
    });
  }

  return {
    guess() {
      const { G, ctx, _stateID } = match;
      const playerID = ctx.currentPlayer;
      const payload = { type: 'guess', args: [nextLetter(G.board.tried.length)], playerID };
      const seen = delivery.expect(players, _stateID + 1);
      lines[Number(playerID)]?.emit(
        'update',
        { type: 'MAKE_MOVE', payload },
        _stateID,
        matchID,
        playerID,
      );
      return seen;
    },
    abandon: () => lines.forEach((line) => line.drop()),
  };
};
