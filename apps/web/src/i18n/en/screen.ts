export default {
  watching: 'You are watching',
  takeSeat: 'Take a seat',
  fullScreen: 'Full screen',
  scan: 'Scan to join',
  orOpen: 'or open',
  joinAt: 'Join at',
  hidden: 'Ask the host for the invite',
  more: (count: number) => `and ${count} more`,
  wrongLetters: 'Not in the word',
  almost: 'Almost',
};
