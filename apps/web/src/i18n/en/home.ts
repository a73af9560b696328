export default {
  tagline: 'Hangman with friends, wherever they are.',
  promise: 'No account. Just a name and a link.',
  createTitle: 'Start a game',
  create: 'Create a room',
  joinTitle: 'Got a code?',
  code: 'Code or link',
  join: 'Join',
  solo: 'Play solo',
  teachers: 'Teaching? Make a lesson from your word list',
  lessons: 'Your lessons',
  badCode: 'A code has 6 characters. Check it, or paste the whole link.',
};
