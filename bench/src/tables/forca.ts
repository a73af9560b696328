import { ForcaRoom } from './forca-room.ts';
import { Delivery, nextLetter, type OpenTable } from './table.ts';

/** Plays whole games in `turns`, one after another. The host ends each reveal at once. */
export const openForcaTable: OpenTable = async (base, players) => {
  const delivery = new Delivery<string | undefined>();
  const room = new ForcaRoom(base, (player, [, , , move]) => delivery.saw(player, move?.[1]));
  await room.open(players);

  return {
    start: () => room.moveOn(),
    async guess() {
      const { round } = room.view;
      if (!round?.turn) throw new Error('It is nobody’s turn');
      const letter = nextLetter(round.tried.length);
      const seen = delivery.expect(players, letter);
      await room.send(round.turn.seat, { type: 'guessLetter', turn: round.turn.id, letter });
      const elapsedMs = await seen;
      await room.moveOn();
      return elapsedMs;
    },
    abandon: () => room.abandon(),
  };
};
