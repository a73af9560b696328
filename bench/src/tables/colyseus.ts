import { Client, type Room } from 'colyseus.js';
import { Delivery, nextLetter, type OpenTable } from './table.ts';

interface State {
  tried: string;
  guesses: number;
}

/** Uses Colyseus's own client, since its patches are binary. */
export const openColyseusTable: OpenTable = async (base, players) => {
  const client = new Client(base);
  const delivery = new Delivery<number>();
  const seats: Room<State>[] = [];

  for (let player = 0; player < players; player++) {
    const id = seats[0]?.roomId;
    const seat = await (id ? client.joinById<State>(id) : client.create<State>('hangman'));
    await new Promise((resolve) => seat.onStateChange.once(resolve));
    seat.onStateChange((state) => delivery.saw(player, state.guesses));
    seats.push(seat);
  }

  let guesses = 0;
  return {
    guess() {
      const seat = seats[guesses++ % players];
      const seen = delivery.expect(players, guesses);
      seat?.send('guess', nextLetter(seat.state.tried.length));
      return seen;
    },
    abandon: () => seats.forEach((seat) => seat.connection.close()),
  };
};
