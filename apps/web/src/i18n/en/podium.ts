export default {
  bigScreen: {
    fullScreen: 'Full screen',
    scan: 'Scan to join',
    orOpen: 'or open',
    joinAt: 'Join at',
    hidden: 'Ask the host for the invite',
    more: (count: number) => `and ${count} more`,
  },

  results: {
    podium: 'Podium',
    youWin: 'You win!',
    wins: (name: string) => `${name} wins!`,
    tie: (names: string) => `${names} tie!`,
    manyTie: (count: number) => `${count} players tie!`,
    place: (place: number) => ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`,
    points: (count: number) => (Math.abs(count) === 1 ? `${count} point` : `${count} points`),
    rematch: 'Play again',
    askRematch: 'Ask for a rematch',
    wantRematch: (names: string, count: number) =>
      count === 1 ? `${names} wants a rematch!` : `${names} want a rematch!`,
    askedRematch: 'You asked for a rematch.',
    share: 'Share the result',
    toLobby: 'Change the settings',
    waitingFor: (name: string) => `Stay for a rematch: ${name} can start one.`,
    words: 'The words',
    setBy: (name: string) => `Chosen by ${name}`,
    solved: (name: string, errors: number) =>
      `${name} got it, ${errors === 1 ? '1 error' : `${errors} errors`}`,
    solvedUnnamed: (errors: number) => `Solved, ${errors === 1 ? '1 error' : `${errors} errors`}`,
    wellPlayed: 'Well played, everyone!',
    tally: (solved: number, played: number) => `Words solved: ${solved} of ${played}`,
    lost: 'It got away',
    cutOff: 'The game ended first, so it does not count',
    void: 'Voided',
    missed: 'While you were away',
    backToGame: 'Back to the game',
    noRounds: 'No round has been played here yet.',
  },

  podium: {
    gamesWon: 'Games won',
    awards: 'Awards',
    kinds: {
      toughest: {
        name: 'Toughest word',
        about: (word: string, errors: number) => `${word}, ${errors} errors`,
      },
      'last-life': { name: 'Saved on the last life', about: (word: string) => word },
      quickest: {
        name: 'Quickest solve',
        about: (word: string, letters: number) =>
          letters === 0
            ? `${word}, with no letter tried`
            : `${word}, after ${letters === 1 ? '1 letter' : `${letters} letters`}`,
      },
    },
    sharePicture: 'Share the picture',
    savePicture: 'Save the picture',
    copyText: 'Copy as text',
    copied: 'Copied!',
    notCopied: 'This browser would not copy. Take the text from here:',
    notDrawn: 'The picture could not be drawn. The text can still be copied.',
    notShared: 'The picture could not be shared. Save it instead.',
  },
};
