export default {
  language: 'Language of the words',
  setter: 'Who chooses the words',
  setters: {
    rotate: { name: 'Everyone', about: 'Each player in turn chooses a word for the others.' },
    host: { name: 'The host', about: 'The host chooses every word and does not compete.' },
    bank: { name: 'The game', about: 'The game draws from its word bank, and everyone guesses.' },
    list: { name: 'My list', about: 'Words are drawn from your own list, which nobody else sees.' },
  },
  categories: 'Categories',
  chosen: (count: number) =>
    count === 0 ? 'With none ticked, all of them are played.' : `${count} ticked.`,
  difficulty: 'Difficulty',
  levels: { any: 'Mixed', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  source: 'Source of the words',
  ownBank: 'Word bank',
  wiktionary: 'Wiktionary',
  wiktionaryAbout:
    'Rarer words, without hints or levels. The bank stands in when Wiktionary has none.',
  listReady: (count: number) =>
    count === 1 ? 'Your list has 1 word.' : `Your list has ${count} words.`,
  otherList: 'Use another list',
  rules: 'Rules',
  rounds: 'Rounds',
  automatic: 'Auto',
  turnSeconds: 'Time for a turn',
  noHurryAbout: 'No timers, so a game can run over days.',
};
