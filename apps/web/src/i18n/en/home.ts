import { roomLifetime } from '../../app/lifetimes.ts';

export default {
  home: {
    tagline: 'Hangman with friends, wherever they are.',
    promise: 'No account. Just a name and a link.',
    create: 'Create a room',
    joinTitle: 'Got a code?',
    code: 'Code or link',
    join: 'Join',
    alone: 'Play alone',
    solo: 'Solo',
    daily: 'Daily word',
    bot: 'Against a bot',
    defaultName: 'Player',
    teachers: 'Teaching? Make a lesson from your word list',
    lessons: 'Your lessons',
    strayInCode: (characters: string) =>
      `No code has ${characters}. Check it, or paste the whole link.`,
    badLink: 'This link leads to no room or lesson. Check that you copied all of it.',
    badCode: 'A code has 6 characters. Check it, or paste the whole link.',
  },

  rooms: {
    title: 'My rooms',
    waiting: 'Waiting for you',
    yourTurn: 'Your turn',
    with: (names: string) => `With ${names}`,
    withMore: (name: string, others: number) => `With ${name} and ${others} others`,
    againstBot: 'Against a bot',
    waitingFor: (name: string) => `waiting for ${name}`,
    sent: (letters: number) => `Your word with ${letters} letters`,
    sentBy: (name: string) => `A word from ${name}`,
    newResults: (count: number) => (count === 1 ? '1 new result' : `${count} new results`),
    finished: (count: number) =>
      count === 0 ? 'no results yet' : count === 1 ? '1 result' : `${count} results`,
    hostedBy: (name: string) => `${name}’s room`,
    unnamed: 'A room',
    as: (name: string) => `You are ${name}`,
    players: (count: number) => (count === 1 ? '1 person' : `${count} people`),
    states: { lobby: 'in the lobby', playing: 'game under way', finished: 'game over' },
    history: 'History',
    more: 'Show more',
    kept: `A room lasts until nobody has played in it for ${roomLifetime('en')}.`,
  },
};
