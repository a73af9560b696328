import { LIMITS } from '@forca/engine';

export default {
  title: 'My rooms',
  hostedBy: (name: string) => `${name}’s room`,
  unnamed: 'A room',
  as: (name: string) => `You are ${name}`,
  players: (count: number) => (count === 1 ? '1 person' : `${count} people`),
  states: { lobby: 'in the lobby', playing: 'game under way', finished: 'game over' },
  history: 'History',
  more: 'Show more',
  kept: `A room lasts until nobody has played in it for ${LIMITS.idleRoomDays} days.`,
};
