export default {
  vote: {
    open: 'Vote for a letter!',
    yours: (letter: string) => `Your vote: ${letter}`,
    voting: 'The vote is open',
    lastCall: 'Last seconds to vote!',
    mayChange: 'You can still change it',
    turnout: (voted: number, voters: number) => `${voted} of ${voters} voted`,
    oneTry: 'One secret try at the word',
    tried: (word: string) => `Not ${word}`,
    wrongWord: (word: string) => `It is not ${word}. You can still vote.`,
    together: 'We got it!',
    escaped: 'The word got away!',
    alone: (count: number) =>
      count === 1 ? '1 player guessed it alone' : `${count} players guessed it alone`,
    lastBallot: 'The last vote',
    played: {
      hit: (letter: string) => `It has the letter\u00a0${letter}!`,
      miss: (letter: string) => `There is no letter\u00a0${letter}`,
      almost: (letter: string) => `${letter}: almost, check the accent`,
    },
    empty: 'Nobody voted',
    votes: (count: number): string => (count === 1 ? 'vote' : 'votes'),
    others: 'Others',
  },
};
