export default {
  home: 'Forca: home page',
  language: 'Language',
  sound: 'Sound',
  darkTheme: 'Chalkboard theme',
  close: 'Close',
  cancel: 'Cancel',
  retry: 'Try again',
  goHome: 'Back to the start',
  yourName: 'Your name',
  notFound: 'This page was torn out',
  notFoundHelp: 'Check the link, or start from the first page.',
  loadFailed: 'Could not load that. Check your connection.',
};
