import { MAX_ERRORS } from '@forca/engine';

export default {
  keyboard: 'Letters',
  keyHit: (key: string) => `${key}, in the word`,
  keyMiss: (key: string) => `${key}, not in the word`,
  spelled: (letters: number, cells: string) => `${letters} letters: ${cells}`,
  blank: 'blank',
  space: 'space',
  wordWas: (word: string) => `The word was ${word}`,
  missedLetters: (letters: string) => `Missed letters: ${letters}`,
  wholeWord: 'Whole word',
  wholeWordPrompt: 'Know the whole word?',
  guess: 'Guess',
  category: 'Category',
  hint: 'Hint',
  errorsLeft: (count: number) => (count === 1 ? '1 error left' : `${count} errors left`),
  almost: 'Almost: check the accent',
  drawing: 'Drawing',
  drawingFixed: 'The host chose this drawing for everyone.',
  drawings: {
    gallows: {
      name: 'Gallows',
      about: 'Each error draws a part of the figure.',
      playing: (errors: number) => `Gallows: ${errors} of ${MAX_ERRORS} parts drawn`,
      won: 'The figure jumps free of the gallows',
      lost: 'Gallows: the figure is complete',
    },
    balloons: {
      name: 'Balloons',
      about: 'Each error pops a balloon.',
      playing: (errors: number) => `Balloons: ${errors} of ${MAX_ERRORS} popped`,
      won: 'A happy child takes off with all the balloons',
      lost: 'All the balloons have popped',
    },
    flower: {
      name: 'Flower',
      about: 'Each error drops a petal.',
      playing: (errors: number) => `Flower: ${errors} of ${MAX_ERRORS} petals fallen`,
      won: 'The flower blooms, and a butterfly comes to visit',
      lost: 'The flower has lost all its petals',
    },
  },
  rules: {
    classic: { name: 'Classic', about: 'Right letters score. Mistakes cost no points.' },
    arcade: { name: 'Arcade', about: 'Big scores, and each mistake costs points.' },
    'sudden-death': { name: 'Sudden death', about: 'One wrong whole word and you are out.' },
  },
};
