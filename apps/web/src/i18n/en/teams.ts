export default {
  title: 'No phones? Play in teams',
  about:
    'Teams take turns, and you enter their guesses on this device. Anyone with a device can still join.',
  name: 'Team name',
  add: 'Add team',
  numbered: (number: number) => `Team ${number}`,
};
