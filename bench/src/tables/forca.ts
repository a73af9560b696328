import { ForcaRoom } from './forca-room.ts';
import { Delivery, nextLetter, type Table } from './table.ts';
import { FAIR, type Typist } from './typist.ts';

/** The default of 30 can run out while thousands of other rooms are being started. */
const TURN_SECONDS = 90;

/**
 * Plays whole games in `turns`, one after another. The host ends each reveal at once. With a
 * `typist`, the rules are `fair` and the players set the words.
 */
export async function openForcaTable(
  base: string,
  players: number,
  typist?: Typist,
): Promise<Table> {
  const delivery = new Delivery<string | undefined>();
  const room = new ForcaRoom(base, (player, [, , , move]) => delivery.saw(player, move?.[1]));
  await room.open(players, { turnSeconds: TURN_SECONDS, ...(typist && FAIR) });
  const setWord = typist?.setWord.bind(typist);

  return {
    start: () => room.moveOn(setWord),
    async guess() {
      const { round } = room.view;
      if (!round?.turn) throw new Error('It is nobody’s turn');
      const letter = nextLetter(round.tried.length);
      const seen = delivery.expect(players, letter);
      await room.send(round.turn.seat, { type: 'guessLetter', turn: round.turn.id, letter });
      const elapsedMs = await seen;
      await room.moveOn(setWord);
      return elapsedMs;
    },
    abandon: () => room.abandon(),
  };
}
