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
  drawings: {
    gallows: {
      playing: (errors: number) => `Gallows: ${errors} of ${MAX_ERRORS} parts drawn`,
      won: 'The figure jumps free of the gallows',
      lost: 'Gallows: the figure is complete',
    },
  },
  rules: {
    classic: { name: 'Classic', about: 'Right letters score. Mistakes only draw the figure.' },
    arcade: { name: 'Arcade', about: 'Big scores, and each mistake costs points.' },
    'sudden-death': { name: 'Sudden death', about: 'One wrong whole word and you are out.' },
  },
};
