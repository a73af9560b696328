import { LIMITS } from '@forca/engine';

const count = (n: number, one: string, many = `${one}s`): string =>
  `${n} ${Math.abs(n) === 1 ? one : many}`;

export default {
  solo: {
    title: 'Play solo',
    chooseWord: 'Choose a word',
    options: 'Options',
    invitation: 'Ready? Choose a word and start guessing.',
    started: (letters: number) => `A new word of ${letters} letters.`,
    tried: 'Tried',
    points: (points: number) => count(points, 'point'),
    buyHint: (price: number) => `Hint −${price} points`,
    won: 'You got it!',
    lost: 'Not this time.',
    total: (points: number) => `Total: ${count(points, 'point')}`,
    overall: (points: number) => `${count(points, 'point')} in all games`,
    winsInARow: (wins: number) => `${wins} wins in a row!`,
    streakEnded: 'Dropping a word after an error ends the streak.',
    endedElsewhere: 'That game was finished in another tab.',
    noWords: 'The words did not load. Check your connection.',
    offlineReady: 'Ready to play offline on this device.',
    kinds: { daily: 'Daily word', given: 'Two on one device' },
    choices: {
      languageAbout: 'For the words and hints. The menus stay as they are.',
      everyCategory: 'A bit of everything',
      wordCount: (words: number) =>
        `${count(words, 'word')} to draw, with no repeats until the end.`,
      noneAtLevel:
        'This category has no words at this difficulty, so any of its words may come up.',
      levels: {
        any: 'Easy and hard words, as they come.',
        easy: 'Everyday words.',
        medium: 'Expect a few errors on the way.',
        hard: 'Less familiar words, or ones that cost many errors.',
      },
      play: 'Play with these',
    },
    daily: {
      about: 'The same for everyone, once a day.',
      done: 'Played today. See your result.',
      another: 'That was not today’s word.',
      ofDay: (date: string) => `Daily word of ${date}`,
      tomorrow: 'There is a new one tomorrow.',
      won: (errors: number, most: number) => `Solved, ${errors}/${most} errors`,
      lost: (errors: number, most: number) => `Not solved, ${errors}/${most} errors`,
      share: 'Share',
      noSpoilers: 'Only this summary is shared, and it gives no letter away.',
      copied: 'Copied. Paste it wherever you like.',
      copyByHand: 'This browser cannot copy for you. The text is selected: copy it from there.',
    },
    twoPlayers: {
      about: 'One types a word, the other guesses.',
      done: 'Done',
      handOver: 'The word is hidden. Hand the device to whoever is guessing.',
      ready: 'I’m guessing',
      swap: 'Swap roles',
    },
    history: {
      title: 'History',
      about: 'Your words, streak and win rate.',
      summary: (played: number, streak: number, waiting: number) =>
        count(played, 'game') +
        (streak > 1 ? ` · streak of ${streak}` : '') +
        (waiting > 0 ? ` · ${waiting} in progress` : ''),
      empty: 'Nothing here yet. Each word you finish gets a line.',
      played: 'Played',
      winRate: 'Win rate',
      streak: 'Streak',
      bestStreak: 'Best streak',
      chart: 'Games by number of errors',
      bar: (errors: number, games: number) => `${count(errors, 'error')}: ${count(games, 'game')}`,
      word: 'Word',
      result: 'Result',
      score: 'Points',
      won: 'Won',
      lost: 'Lost',
      dropped: 'Dropped',
      waiting: 'In progress',
      errors: (errors: number) => count(errors, 'error'),
      resume: 'Resume',
      more: 'Show older games',
    },
    transfer: {
      about: 'Your history lives in this browser. A file takes it to another.',
      export: 'Export',
      import: 'Import',
      finished: (games: number) => `${count(games, 'game')} added.`,
      inProgress: (games: number) => `${count(games, 'game')} in progress to resume.`,
      differing: (games: number) =>
        `${count(games, 'game')} went another way in that file. What you played here was kept.`,
      nothingNew: 'All the games in that file were already here.',
      unchanged: 'Nothing was changed.',
      tooLarge: `That file is over ${LIMITS.soloImportBytes / 2 ** 20} MB.`,
      unreadable: 'That file could not be opened. Choose it again.',
      empty: 'That file is empty. Export the history again.',
      encoding:
        'That file was saved in an encoding that spoils its accents. Save it as UTF-8, or export it again.',
      syntax: 'That file is cut short, or an edit broke its JSON. Export it again.',
      history: (number: number, field: string) =>
        `That file is damaged: check ${field} of finished game ${number}, or export it again.`,
      unfinished: (number: number, field: string) =>
        `That file is damaged: check ${field} of game in progress ${number}, or export it again.`,
      fields: {
        word: 'the word',
        verdicts: 'the guesses',
        day: 'the day',
        date: 'the date',
        result: 'the result',
        score: 'the points',
        errors: 'the errors',
        language: 'the language',
        rules: 'the rules',
        other: 'the word and the details',
      },
      'damaged-save':
        'That file is damaged: its version or one of its lists is missing or was altered. Export it again.',
      'foreign-save': 'That file is not a Forca history.',
      'newer-save': 'That file is from a newer Forca. Reload the page and try again.',
    },
    storage: {
      notSaving: 'Your games are not being saved',
      blocked:
        'This browser’s storage is blocked or full. You can still play, and export your history before you leave.',
      damaged: 'What this browser had saved is damaged, and was left as it is. You can still play.',
      newer:
        'What this browser has saved is from a newer Forca, and was left as it is. Reload when you are online.',
      download: 'Download the damaged save',
      replace: 'Erase it and save again',
    },
  },
};
